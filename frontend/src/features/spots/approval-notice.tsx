import type { LocationView } from '@coldspot/contracts';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** Says why a spot is not on the map, and what comes next. */
export function ApprovalNotice({ spot }: { spot: LocationView }): ReactNode {
  const { t } = useTranslation('spots');
  const status = spot.approvalStatus;
  if (status === 'approved') return null;
  return (
    <div
      className={`grid grid-cols-1 gap-1 rounded-2xl p-4 text-sm ${status === 'pending' ? 'bg-caution-tint' : 'bg-danger-tint'}`}
    >
      <p className="font-bold">{t(`notice.${status}.title`)}</p>
      {spot.rejectionReason && (
        <p className="text-base whitespace-pre-line">{spot.rejectionReason}</p>
      )}
      <p>{t(`notice.${status}.text`)}</p>
    </div>
  );
}
