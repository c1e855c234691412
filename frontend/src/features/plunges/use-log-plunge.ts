import { type LogPlungeInput, plunges, type PlungeView } from '@coldspot/contracts';
import type { UseMutationResult } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { UnsentOf } from '../../lib/offline/database';
import { useSendOrKeep } from '../../lib/offline/use-send-or-keep';
import { toastFailure } from '../../lib/toast';

/** In the log, or waiting in the outbox. */
export type Logged = PlungeView | UnsentOf<'plunge'>;

export function useLogPlunge(
  name: string,
  onLogged: (plunge: Logged) => void,
): UseMutationResult<unknown, Error, LogPlungeInput> {
  const { t } = useTranslation('plunges');
  return useSendOrKeep(plunges.log, {
    toEntry: (input) => ({ kind: 'plunge', name, input }),
    onSent: onLogged,
    onKept: (item) => {
      if (item.kind === 'plunge') onLogged(item);
    },
    onError: (error) => toastFailure(t('log.failed'), error),
  });
}
