import { type Call, type InputOf, type OutputOf, toHttpRequest } from '@coldspot/contracts';
import {
  onlineManager,
  useMutation,
  type UseMutationResult,
  useQueryClient,
} from '@tanstack/react-query';
import { t } from 'i18next';
import { send } from '../api/client';
import { forgetIdempotencyKey, idempotencyKey } from '../api/idempotency';
import { useUser } from '../session';
import { toast } from '../toast';
import type { Entry, Unsent } from './database';
import { checkNetwork, isConnectionError } from './network';
import { putUnsent } from './outbox';

type Outcome<C extends Call> = { sent: OutputOf<C> } | { kept: Unsent };

interface Options<C extends Call> {
  toEntry: (input: InputOf<C>) => Entry;
  onSent: (output: OutputOf<C>) => void;
  onKept: (item: Unsent) => void;
  onError: (error: Error) => void;
}

export function toastKept(): void {
  toast(t('kept', { ns: 'offline' }), t('keptText', { ns: 'offline' }));
}

/** A write that goes to the outbox when the site is out of reach. Any other failure is the form's. */
export function useSendOrKeep<C extends Call>(
  call: C,
  { toEntry, onSent, onKept, onError }: Options<C>,
): UseMutationResult<Outcome<C>, Error, InputOf<C>> {
  const client = useQueryClient();
  const userId = useUser()?.id;

  const sendNow = (input: InputOf<C>): Promise<Outcome<C>> =>
    send(call, input).then((sent) => ({ sent }));
  const sendOrKeep = async (input: InputOf<C>): Promise<Outcome<C>> => {
    if (!userId) return sendNow(input);
    const entry = toEntry(input);
    const madeAt = new Date().toISOString();
    // The same key in the outbox, as a request that got no reply may still have arrived.
    const key = idempotencyKey(call, toHttpRequest(call, input));
    const holdsPhotos = entry.kind === 'spot' && entry.photos.length > 0;
    if (onlineManager.isOnline() && !holdsPhotos) {
      try {
        return await sendNow(input);
      } catch (error) {
        if (!isConnectionError(error) || (await checkNetwork())) throw error;
      }
    }
    const kept = { ...entry, key, userId, madeAt };
    await putUnsent(kept).catch((cause: unknown) => {
      throw new Error(t('noRoom', { ns: 'offline' }), { cause });
    });
    forgetIdempotencyKey(call);
    // Asks the browser not to evict it when space runs short.
    if (isSecureContext) void navigator.storage.persist();
    return { kept };
  };

  return useMutation({
    mutationFn: sendOrKeep,
    onSuccess: (outcome) => ('sent' in outcome ? onSent(outcome.sent) : onKept(outcome.kept)),
    onError,
    onSettled: (outcome) => {
      if (!outcome || 'sent' in outcome) void client.invalidateQueries({ queryKey: [call.owner] });
    },
  });
}
