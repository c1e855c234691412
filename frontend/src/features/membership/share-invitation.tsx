import { MapPinPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Landscape } from '../../components/brand/landscape';
import { ButtonLink } from '../../components/ui/button';
import { useUser } from '../../lib/session';

/** The home page's quote, and the way to add to the map. */
export function ShareInvitation(): ReactNode {
  const { t } = useTranslation('membership');
  const isMember = useUser()?.isCommunityMember;
  return (
    <section className="night relative isolate bg-navy grid justify-items-start gap-7 overflow-hidden rounded-3xl px-6 py-12 sm:px-12 sm:py-20">
      <Landscape variant="banner" />
      <figure className="max-w-2xl">
        <blockquote className="font-display text-2xl leading-tight font-semibold sm:text-4xl">
          {t('quote.text')}
        </blockquote>
        <figcaption className="mt-3 text-muted">{t('quote.source')}</figcaption>
      </figure>
      <ButtonLink
        large
        tone="primary"
        icon={MapPinPlus}
        to={isMember ? '/add-location' : '/donate'}
      >
        {t(isMember ? 'shareASpot' : 'becomeToShare')}
      </ButtonLink>
    </section>
  );
}
