import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Conversation } from './conversation';
import { RoomBadges } from './room-badges';
import { useRoom } from './use-room';

export function GlobalChat(): ReactNode {
  const { t } = useTranslation('chat');
  const room = useRoom(null);
  return (
    <div className="flex min-w-0 grow flex-col">
      <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-1.5 border-b px-4 py-3 sm:px-6 sm:py-4">
        <div className="max-sm:w-full">
          <h1 className="text-2xl sm:text-3xl">{t('global.title')}</h1>
          <p className="text-muted max-sm:hidden">{t('global.intro')}</p>
        </div>
        <div className="flex min-w-0 flex-wrap gap-1.5">
          <RoomBadges room={room} />
        </div>
      </div>
      <Conversation room={room} placeholder={t('global.placeholder')} />
    </div>
  );
}
