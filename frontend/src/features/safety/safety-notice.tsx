import { ArrowRight, HeartPulse, LifeBuoy, Shirt, Snowflake, Users, Wind } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';

const POINTS = [
  ['shock', HeartPulse],
  ['company', Users],
  ['float', LifeBuoy],
  ['breath', Wind],
  ['ice', Snowflake],
  ['after', Shirt],
] as const;

export function SafetyNotice(): ReactNode {
  const { t } = useTranslation('safety');
  return (
    <section className="panel grid gap-x-14 gap-y-8 p-6 sm:p-10 lg:grid-cols-[1fr_2fr]">
      <div>
        <p className="eyebrow">{t('eyebrow')}</p>
        <h2 className="mt-1 text-3xl sm:text-4xl">{t('title')}</h2>
        <p className="mt-4 text-muted">{t('intro')}</p>
        <p className="mt-4 font-semibold">{t('emergency')}</p>
        <Link to="/safety" className="text-action mt-2">
          {t('guide')}
          <ArrowRight />
        </Link>
      </div>
      <div>
        <ul className="grid gap-x-10 gap-y-6 sm:grid-cols-2">
          {POINTS.map(([name, Icon]) => (
            <li key={name} className="flex gap-4">
              <Icon className="mt-0.5 text-xl text-link" />
              <div>
                <h3 className="text-lg">{t(`points.${name}.title`)}</h3>
                <p className="text-muted">{t(`points.${name}.text`)}</p>
              </div>
            </li>
          ))}
        </ul>
        <p className="mt-7 border-t pt-4 text-sm text-muted">{t('sources')}</p>
      </div>
    </section>
  );
}
