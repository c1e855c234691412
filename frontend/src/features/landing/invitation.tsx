import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Landscape } from '../../components/brand/landscape';
import { ButtonLink } from '../../components/ui/button';
import { useSignInLinks } from '../../lib/session';

export function Invitation(): ReactNode {
  const { t } = useTranslation(['landing', 'app']);
  const links = useSignInLinks();
  return (
    <section className="night relative isolate bg-navy overflow-hidden rounded-3xl px-6 py-12 sm:px-12 sm:py-20">
      <Landscape variant="banner" />
      <h2 className="text-3xl sm:text-5xl">{t('invitation.title')}</h2>
      <p className="mt-3 max-w-md text-lg">{t('invitation.text')}</p>
      <div className="mt-7 flex flex-wrap gap-3 max-sm:*:grow">
        <ButtonLink large to={links.register} tone="primary">
          {t('invitation.action')}
        </ButtonLink>
        <ButtonLink large reloadDocument to={links.signIn}>
          {t('app:signIn')}
        </ButtonLink>
      </div>
    </section>
  );
}
