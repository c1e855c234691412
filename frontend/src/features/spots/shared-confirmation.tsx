import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, ButtonLink } from '../../components/ui/button';
import { Card } from '../../components/ui/card';

const STEPS = ['private', 'review', 'public'] as const;

export function SharedConfirmation({ onAnother }: { onAnother: () => void }): ReactNode {
  const { t } = useTranslation('spots');
  return (
    <Card icon={CircleCheck} title={t('shared.title')}>
      <ol className="grid gap-3 md:grid-cols-3">
        {STEPS.map((step) => (
          <li key={step} className="rounded-2xl bg-sunken p-4">
            <p className="eyebrow">{t(`shared.${step}.when`)}</p>
            <p className="mt-1">{t(`shared.${step}.what`)}</p>
          </li>
        ))}
      </ol>
      <div className="flex flex-wrap gap-3 max-sm:*:grow">
        <ButtonLink to="/" tone="primary">
          {t('shared.explore')}
        </ButtonLink>
        <Button onClick={onAnother}>{t('shared.another')}</Button>
      </div>
    </Card>
  );
}
