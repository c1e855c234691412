import { type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { ADMIN_TAB_PARAM, adminLink } from '../../lib/admin-link';
import { formatCount } from '../../lib/format';
import { useUser } from '../../lib/session';
import { useUrlParam } from '../../lib/url-state';
import { type AdminTab, useWaiting, type WaitingCall } from './admin-tab';

function WaitingBadge({ call }: { call: WaitingCall }): ReactNode {
  const { t } = useTranslation('admin');
  const count = useWaiting(call).data?.count;
  if (!count) return null;
  return (
    <span className="min-w-5.5 rounded-full bg-accent px-1.5 py-0.5 text-center text-xs font-bold text-navy tabular-nums">
      <span aria-hidden>{formatCount(count)}</span>
      <span className="sr-only">{t('waiting', { count })}</span>
    </span>
  );
}

/** The tabs of `/admin`, and the one that the address names. */
export function AdminShell({ tabs }: { tabs: AdminTab[] }): ReactNode {
  const { t } = useTranslation(['admin', 'app']);
  const isAdmin = useUser()?.isAdmin;
  const [named] = useUrlParam(ADMIN_TAB_PARAM);
  const allowed = tabs.filter(({ adminOnly }) => isAdmin || !adminOnly);
  const current = allowed.find(({ id }) => id === named) ?? allowed[0];
  return (
    <>
      <nav aria-label={t('sections')} className="panel p-2">
        <ul className="flex flex-wrap gap-1">
          {allowed.map(({ id, icon: Icon, waiting }) => (
            <li key={id} className="grow">
              <Link
                to={adminLink(id)}
                aria-current={id === current?.id ? 'page' : undefined}
                className="flex min-h-11 items-center justify-center gap-2 rounded-2xl px-3 text-[0.9375rem] font-semibold whitespace-nowrap text-muted hover:bg-sunken hover:text-ink aria-[current=page]:bg-tint aria-[current=page]:text-link aria-[current=page]:inset-ring aria-[current=page]:inset-ring-link/40"
              >
                <Icon className="max-sm:hidden" />
                <span>{t(`tabs.${id}`)}</span>
                {waiting && <WaitingBadge call={waiting} />}
              </Link>
            </li>
          ))}
        </ul>
      </nav>
      {current && (
        <Suspense
          key={current.id}
          fallback={
            <div role="status" aria-label={t('app:loading')} className="panel h-96 animate-pulse" />
          }
        >
          <current.Panel tabs={allowed} />
        </Suspense>
      )}
    </>
  );
}
