import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Landscape } from '../components/brand/landscape';
import { PageTitle } from '../components/ui/page';
import { GlobalChat } from '../features/chat/global-chat';
import { useUser } from '../lib/session';

/** Fills the screen, less any notice above it, so that the box to write in is always in view. */
export function ChatPage(): ReactNode {
  const { t } = useTranslation('chat');
  const user = useUser();
  return (
    <div className="relative isolate flex min-h-80 grow justify-center sm:px-8 sm:py-[3svh] [main:has(>&)]:flex [main:has(>&)]:flex-col">
      <PageTitle title={t('global.title')} />
      <Landscape variant="scene" />
      <div className="flex w-full max-w-4xl overflow-hidden bg-surface sm:panel">
        <GlobalChat key={user?.id} />
      </div>
    </div>
  );
}
