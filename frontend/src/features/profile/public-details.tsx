import type { MemberView } from '@coldspot/contracts';
import { Link2, UserRound, Waves } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Card } from '../../components/ui/card';
import { EmptyState } from '../../components/ui/states';
import { LinkList } from './link-list';
import { linksOf } from './social-links';

/** What a person has chosen to tell the others. */
export function PublicDetails({ member }: { member: MemberView }): ReactNode {
  const { t } = useTranslation('profile');
  const links = linksOf(member);
  if (!member.bio && links.length === 0) {
    return (
      <div className="panel">
        <EmptyState icon={Waves} title={t('public.minimal')} text={t('public.minimalText')} />
      </div>
    );
  }
  return (
    <div className="flex gap-6 *:min-w-0 max-lg:flex-col lg:*:flex-2 lg:*:first:flex-3">
      {member.bio && (
        <Card icon={UserRound} title={t('public.about')}>
          <p className="max-w-prose text-[1.0625rem] leading-relaxed whitespace-pre-line">
            {member.bio}
          </p>
        </Card>
      )}
      {links.length > 0 && (
        <Card icon={Link2} title={t('public.connect')}>
          <LinkList links={links} />
        </Card>
      )}
    </div>
  );
}
