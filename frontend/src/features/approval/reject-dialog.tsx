import { approval } from '@coldspot/contracts';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { RejectionDialog } from '../../components/reasons/rejection-dialog';
import type { Verdicts } from './use-verdicts';

export function RejectDialog({ verdicts }: { verdicts: Verdicts }): ReactNode {
  const { t } = useTranslation('approval');
  const spots = verdicts.rejecting;
  const only = spots.length === 1 ? spots[0] : undefined;
  if (spots.length === 0) return null;
  return (
    <RejectionDialog
      title={only ? t('rejectTitle') : t('bulk.rejectTitle', { number: spots.length })}
      hint={
        only
          ? t('reasonHint', { submitter: only.submitterName, name: only.name })
          : t('bulk.reasonHint')
      }
      shape={approval.reject.input}
      id={spots[0]?.id}
      subject={spots.map(({ id }) => id).join()}
      busy={verdicts.isBusy}
      onReject={verdicts.reject}
      onClose={() => verdicts.askToReject([])}
    />
  );
}
