import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Landscape } from '../../components/brand/landscape';
import { ButtonLink } from '../../components/ui/button';
import { useSignInLinks } from '../../lib/session';

export function Hero(): ReactNode {
  const { t } = useTranslation(['landing', 'app']);
  const links = useSignInLinks();
  return (
    <section className="night relative isolate bg-navy">
      <div className="absolute inset-x-0 bottom-0 -z-10 h-120 max-lg:mask-t-from-70% lg:h-full">
        <Landscape variant="scene" />
      </div>
      <div className="page-width pt-10 pb-92 lg:h-180 lg:pt-20 lg:pb-0">
        <p className="eyebrow">{t('hero.eyebrow')}</p>
        <h1 className="mt-3 max-w-3xl text-[2.75rem] leading-[0.98] font-bold sm:text-7xl lg:text-[5.25rem]">
          {t('hero.title')} <span className="block text-accent">{t('hero.titleAccent')}</span>
        </h1>
        <p className="mt-5 max-w-lg text-lg text-ink/90 sm:text-xl">{t('hero.text')}</p>
        <div className="mt-8 flex flex-wrap gap-3 max-sm:*:grow">
          <ButtonLink
            large
            to={links.register}
            tone="primary"
            icon={ArrowRight}
            className="flex-row-reverse"
          >
            {t('hero.join')}
          </ButtonLink>
          <ButtonLink large reloadDocument to={links.signIn} className="bg-navy/50">
            {t('app:signIn')}
          </ButtonLink>
        </div>
      </div>
    </section>
  );
}
