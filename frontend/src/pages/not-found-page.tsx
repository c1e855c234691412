import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../components/ui/button';
import { CardPage } from '../components/ui/page';

export function NotFoundPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <CardPage title={t('notFound.title')} intro={t('notFound.text')}>
      <ButtonLink large to="/" tone="primary">
        {t('backHome')}
      </ButtonLink>
    </CardPage>
  );
}
