import { Radio, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../components/ui/badge';
import { useUser } from '../../lib/session';
import type { Room } from './use-room';

/** Who is in the room, and as whom the reader writes. */
export function RoomBadges({ room, guestName }: { room: Room; guestName?: string }): ReactNode {
  const { t } = useTranslation('chat');
  const user = useUser();
  return (
    <>
      {room.online !== null && (
        <Badge tone="accent" icon={Radio}>
          {t('online', { count: room.online })}
        </Badge>
      )}
      <span className="flex max-w-full *:min-w-0 **:[span]:truncate">
        <Badge icon={UserRound}>
          {user
            ? t('signedInAs', { name: user.firstName ?? user.username })
            : t('guestAs', { name: guestName })}
        </Badge>
      </span>
    </>
  );
}
