import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import find from '../../assets/why-find.svg';
import know from '../../assets/why-know.svg';
import share from '../../assets/why-share.svg';

const REASONS = [
  ['find', find],
  ['know', know],
  ['share', share],
] as const;

export function Mission(): ReactNode {
  const { t } = useTranslation('landing');
  return (
    <section>
      <div className="grid items-end gap-x-14 gap-y-4 lg:grid-cols-2">
        <div>
          <p className="eyebrow">{t('mission.eyebrow')}</p>
          <h2 className="mt-1 text-3xl sm:text-5xl">{t('mission.title')}</h2>
        </div>
        <p className="text-lg text-muted">{t('mission.text')}</p>
      </div>
      <ul aria-label={t('why.label')} className="mt-10 grid gap-x-6 gap-y-9 md:grid-cols-3">
        {REASONS.map(([name, drawing]) => (
          <li key={name}>
            <img
              src={drawing}
              alt=""
              loading="lazy"
              className="aspect-8/5 w-full rounded-3xl bg-sunken object-cover"
            />
            <h3 className="mt-4 text-2xl">{t(`why.${name}.title`)}</h3>
            <p className="mt-1 text-muted">{t(`why.${name}.text`)}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
