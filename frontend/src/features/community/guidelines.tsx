import { HeartHandshake, MapPinPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AnchoredCard } from '../../components/ui/anchored-card';
import { ButtonLink } from '../../components/ui/button';
import { useUser } from '../../lib/session';

const GUIDELINES = ['people', 'safety', 'places'] as const;

export function Guidelines(): ReactNode {
  const { t } = useTranslation('community');
  const isMember = useUser()?.isCommunityMember;
  return (
    <AnchoredCard anchor="#guidelines" icon={HeartHandshake} title={t('guidelines.title')}>
      <ul className="grid gap-x-8 gap-y-4 md:grid-cols-3">
        {GUIDELINES.map((topic) => (
          <li key={topic}>
            <h3 className="text-lg">{t(`guidelines.${topic}.title`)}</h3>
            <p className="text-muted">{t(`guidelines.${topic}.text`)}</p>
          </li>
        ))}
      </ul>
      {isMember && (
        <ButtonLink
          to="/add-location"
          tone="primary"
          icon={MapPinPlus}
          className="sm:justify-self-start"
        >
          {t('guidelines.share')}
        </ButtonLink>
      )}
    </AnchoredCard>
  );
}
