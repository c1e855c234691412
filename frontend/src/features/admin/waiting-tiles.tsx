import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { adminLink } from '../../lib/admin-link';
import { formatCount } from '../../lib/format';
import { type AdminTab, useWaiting, type WaitingCall } from './admin-tab';

function Tile({ tab, call }: { tab: AdminTab; call: WaitingCall }): ReactNode {
  const { t } = useTranslation(['admin', 'app']);
  const { data, isError } = useWaiting(call);
  const unknown = isError ? t('overview.unknown') : t('app:loading');
  const known = data?.count ? t('overview.waiting') : t('overview.clear');
  return (
    <Link
      to={adminLink(tab.id)}
      className="panel flex h-full items-center gap-4 p-5 hover:bg-sunken"
    >
      <span className="grid size-12 shrink-0 place-items-center rounded-full bg-tint text-lg text-link">
        <tab.icon />
      </span>
      <span className="min-w-0 grow">
        <span className="block text-lg font-semibold">{t(`tabs.${tab.id}`)}</span>
        <span className="text-sm text-muted">{data ? known : unknown}</span>
      </span>
      {data && (
        <span className="font-display text-4xl font-semibold tabular-nums">
          {formatCount(data.count)}
        </span>
      )}
    </Link>
  );
}

/** How much waits in each queue. */
export function WaitingTiles({ tabs }: { tabs: AdminTab[] }): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <ul aria-label={t('overview.label')} className="flex flex-wrap gap-4">
      {tabs.map(
        (tab) =>
          tab.waiting && (
            <li key={tab.id} className="grow basis-64">
              <Tile tab={tab} call={tab.waiting} />
            </li>
          ),
      )}
    </ul>
  );
}
