import { type LocationView, profiles } from '@coldspot/contracts';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Avatar } from '../../components/ui/avatar';
import { useCall } from '../../lib/api/hooks';
import { formatAuthor, formatDate } from '../../lib/format';

function Byline({ spot, photo }: { spot: LocationView; photo?: string | null }): ReactNode {
  const { t } = useTranslation('spots');
  return (
    <div className="flex min-h-11 items-center gap-3 text-sm">
      <Avatar name={spot.submitterName} photo={photo} />
      <div className="min-w-0">
        <p className="font-semibold group-hover:underline">
          {t('details.postedBy', { name: formatAuthor(spot.submitterName) })}
        </p>
        <p className="text-muted">{t('details.added', { date: formatDate(spot.createdAt) })}</p>
      </div>
    </div>
  );
}

function LinkedByline({ spot, userId }: { spot: LocationView; userId: string }): ReactNode {
  const photo = useCall(profiles.get, { username: userId }).data?.profileImageUrl;
  return (
    <Link to={`/users/${userId}`} className="group max-w-full justify-self-start rounded-xl">
      <Byline spot={spot} photo={photo} />
    </Link>
  );
}

/** Who shared a spot. A former member has no profile to link to. */
export function Submitter({ spot }: { spot: LocationView }): ReactNode {
  return spot.submittedBy ? (
    <LinkedByline spot={spot} userId={spot.submittedBy} />
  ) : (
    <Byline spot={spot} />
  );
}
