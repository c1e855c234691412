import type { UserView } from '@coldspot/contracts';
import { Link2, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Card } from '../../components/ui/card';
import { EmptyState } from '../../components/ui/states';
import { LinkList } from './link-list';
import { linksOf } from './social-links';

interface FactProps {
  name: string;
  value: string | null;
  unset: string;
  wide?: boolean;
}

function Fact({ name, value, unset, wide }: FactProps): ReactNode {
  return (
    <div className={wide ? 'col-span-2' : undefined}>
      <dt className="text-sm font-semibold text-muted">{name}</dt>
      <dd className={`text-[1.0625rem] whitespace-pre-line ${value ? '' : 'text-muted italic'}`}>
        {value ?? unset}
      </dd>
    </div>
  );
}

/** One's own profile, in view mode. */
export function ProfileDetails({ user }: { user: UserView }): ReactNode {
  const { t } = useTranslation('profile');
  const links = linksOf(user);
  return (
    <div className="grid grid-cols-1 gap-6 lg:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]">
      <Card icon={UserRound} title={t('information')}>
        <dl className="grid grid-cols-2 gap-x-6 gap-y-4">
          <Fact name={t('fields.firstName')} value={user.firstName} unset={t('unset.name')} />
          <Fact name={t('fields.lastName')} value={user.lastName} unset={t('unset.name')} />
          <Fact
            wide
            name={t('fields.username')}
            value={t('handle', { username: user.username })}
            unset={t('unset.username')}
          />
          <Fact wide name={t('fields.bio')} value={user.bio} unset={t('unset.bio')} />
        </dl>
        <Link to={`/users/${user.username}`} className="text-action -my-2 justify-self-start">
          {t('viewPublic')}
        </Link>
      </Card>
      <Card icon={Link2} title={t('links.title')}>
        {links.length > 0 ? (
          <LinkList links={links} />
        ) : (
          <EmptyState icon={Link2} title={t('links.none')} text={t('links.noneHint')} />
        )}
      </Card>
    </div>
  );
}
