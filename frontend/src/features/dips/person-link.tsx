import type { AttendeeView } from '@coldspot/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Avatar } from '../../components/ui/avatar';

export function PersonLink({
  person: { userId, displayName },
}: {
  person: Pick<AttendeeView, 'userId' | 'displayName'>;
}): ReactNode {
  return (
    <Link
      to={`/users/${userId}`}
      className="flex min-h-11 min-w-0 flex-1 items-center gap-2.5 font-semibold hover:underline"
    >
      <Avatar name={displayName} />
      <span className="truncate">{displayName}</span>
    </Link>
  );
}
