import { lazy, type ReactNode } from 'react';
import { CommunityReports } from '../features/reports/community-reports';
import type { ToolSlots } from '../features/reports/item-tools';

const UserActionsFor = lazy(async () => ({
  default: (await import('../features/users/user-actions-for')).UserActionsFor,
}));
const SpotActionsFor = lazy(async () => ({
  default: (await import('../features/spots/spot-actions-for')).SpotActionsFor,
}));

const SLOTS: ToolSlots = {
  account: (userId) => <UserActionsFor userId={userId} />,
  spot: (id) => <SpotActionsFor id={id} />,
};

export function AdminReports(): ReactNode {
  return <CommunityReports slots={SLOTS} />;
}
