import { HeartHandshake, MapPinPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../components/ui/button';
import { Card } from '../../components/ui/card';
import { useUser } from '../../lib/session';
import { useArrival } from '../../lib/use-arrival';

const GUIDELINES = ['people', 'safety', 'places'] as const;

export function Guidelines(): ReactNode {
  const { t } = useTranslation('community');
  const isMember = useUser()?.isCommunityMember;
  const card = useArrival('#guidelines');
  return (
    <div ref={card} className="grid scroll-mt-20 grid-cols-1">
      <Card icon={HeartHandshake} title={t('guidelines.title')}>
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
      </Card>
    </div>
  );
}
