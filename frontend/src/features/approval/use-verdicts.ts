import { approval, type BulkReviewInput, type StaffLocationView } from '@coldspot/contracts';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useCallMutation } from '../../lib/api/hooks';
import { toast, toastFailure } from '../../lib/toast';

export interface Skipped {
  id: number;
  name: string;
  message: string;
}

export interface Verdicts {
  isBusy: boolean;
  /** True from the reply on, so that a spot leaves the queue before the list has been read again. */
  isDecided: (spot: StaffLocationView) => boolean;
  /** What the last bulk action left as it was. */
  skipped: Skipped[];
  /** The spots that the reject dialog is open for, as they were when it opened. */
  rejecting: StaffLocationView[];
  askToReject: (spots: StaffLocationView[]) => void;
  approve: (spots: StaffLocationView[]) => void;
  reject: (rejectionReason: string, onDone: () => void) => void;
}

type Verdict = Pick<BulkReviewInput, 'action' | 'rejectionReason'>;

const keyOf = ({ id, version }: StaffLocationView): string => `${id}.${version}`;

/** Approves and rejects, always on condition that each spot is still as it was shown. */
export function useVerdicts(): Verdicts {
  const { t } = useTranslation('approval');
  const [decided, setDecided] = useState<string[]>([]);
  const [skipped, setSkipped] = useState<Skipped[]>([]);
  const [rejecting, setRejecting] = useState<StaffLocationView[]>([]);
  const approve = useCallMutation(approval.approve);
  const reject = useCallMutation(approval.reject);
  const bulk = useCallMutation(approval.bulk);
  const isBusy = approve.isPending || reject.isPending || bulk.isPending;

  const decide = (spots: StaffLocationView[], verdict: Verdict, onDone?: () => void): void => {
    const [spot, another] = spots;
    if (!spot || isBusy) return;
    const { action, rejectionReason = '' } = verdict;
    const onError = (error: Error): void =>
      toastFailure(action === 'approve' ? t('approveFailed') : t('rejectFailed'), error);
    const finish = (title: string, text?: string): void => {
      toast(title, text);
      setDecided((before) => [...before, ...spots.map(keyOf)]);
      setRejecting([]);
      onDone?.();
    };
    const one = { id: spot.id, version: spot.version };

    if (another) {
      const seen = spots.map(({ id, version }) => ({ id, version }));
      const nameOf = (wanted: number): string => spots.find(({ id }) => id === wanted)?.name ?? '';
      bulk.mutate(
        { ...verdict, ids: seen.map(({ id }) => id), seen },
        {
          onError,
          onSuccess: (outcome) => {
            setSkipped(
              outcome.skipped.map(({ id, message }) => ({ id, message, name: nameOf(id) })),
            );
            const count = outcome.done.length;
            finish(
              action === 'approve' ? t('bulk.approved', { count }) : t('bulk.rejected', { count }),
            );
          },
        },
      );
    } else if (action === 'approve') {
      const onSuccess = (): void => finish(t('approved'), t('approvedText', { name: spot.name }));
      approve.mutate(one, { onError, onSuccess });
    } else {
      const onSuccess = (): void => finish(t('rejected'), t('rejectedText'));
      reject.mutate({ ...one, rejectionReason }, { onError, onSuccess });
    }
  };

  return {
    isBusy,
    isDecided: (spot) => decided.includes(keyOf(spot)),
    skipped,
    rejecting,
    askToReject: setRejecting,
    approve: (spots) => decide(spots, { action: 'approve' }),
    reject: (rejectionReason, onDone) =>
      decide(rejecting, { action: 'reject', rejectionReason }, onDone),
  };
}
