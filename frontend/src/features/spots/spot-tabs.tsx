import type { LocationPreview } from '@coldspot/contracts';
import { MapPin, MessagesSquare } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { DialogTitle } from '../../components/ui/dialog';
import { useUrlParam } from '../../lib/url-state';

const TABS = [
  { value: 'details', icon: MapPin },
  { value: 'chat', icon: MessagesSquare },
] as const;

interface SpotTabsProps {
  spot: LocationPreview;
  /** Without it there are no tabs. */
  chat?: ReactNode;
  children: ReactNode;
}

export function SpotTabs({ spot, chat, children }: SpotTabsProps): ReactNode {
  const { t } = useTranslation('spots');
  const [tab, setTab] = useUrlParam('tab');
  if (!chat) return children;
  return (
    <Tabs.Root
      value={tab === 'chat' ? tab : 'details'}
      onValueChange={(value) => setTab(value === 'chat' ? value : null)}
    >
      <Tabs.List className="sticky top-0 z-5 flex h-17 items-center gap-1 border-b bg-surface pr-16 pl-3 sm:pl-5">
        {TABS.map(({ value, icon: Icon }) => (
          <Tabs.Trigger
            key={value}
            value={value}
            className="flex min-h-11 items-center gap-2 rounded-full px-3.5 text-[0.9375rem] leading-tight font-semibold text-muted hover:text-ink aria-selected:bg-tint aria-selected:text-link aria-selected:inset-ring aria-selected:inset-ring-link/40"
          >
            <Icon className="max-sm:hidden" />
            <span>{t(`tabs.${value}`)}</span>
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      <Tabs.Content value="details" tabIndex={-1} className="outline-none">
        {children}
      </Tabs.Content>
      <Tabs.Content value="chat" tabIndex={-1} className="outline-none">
        <DialogTitle className="sr-only">{spot.name}</DialogTitle>
        <Suspense fallback={<div className="m-6 h-[60svh] skeleton" />}>{chat}</Suspense>
      </Tabs.Content>
    </Tabs.Root>
  );
}
