import type { ReactNode } from 'react';
import type { AdminTab } from '../features/admin/admin-tab';
import { WaitingTiles } from '../features/admin/waiting-tiles';
import { SafetyConcerns } from '../features/reports/safety-concerns';

export function AdminOverview({ tabs }: { tabs: AdminTab[] }): ReactNode {
  return (
    <>
      <SafetyConcerns />
      <WaitingTiles tabs={tabs} />
    </>
  );
}
