import { approval } from '@coldspot/contracts';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FailedState } from '../../components/ui/states';
import { useCall } from '../../lib/api/hooks';
import { StaffActions } from './staff-actions';

/** Edit and Delete, for a screen that has only a spot's id. Nothing once the spot is gone. */
export function SpotActionsFor({ id }: { id: number }): ReactNode {
  const { t } = useTranslation('locations');
  const query = useCall(approval.all, { q: `#${id}` });
  if (query.isPending) return <div className="skeleton h-11" />;
  if (!query.data) return <FailedState title={t('loadFailed')} query={query} />;
  const [spot] = query.data.items;
  return spot && <StaffActions spot={spot} />;
}
