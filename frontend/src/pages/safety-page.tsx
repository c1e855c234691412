import { BookOpen, ClipboardCheck, Info, LifeBuoy, Shirt, Thermometer, Waves } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Card } from '../components/ui/card';
import { Page } from '../components/ui/page';

const THRESHOLDS = ['caution', 'shock', 'ice'] as const;

const STAGES = [
  { stage: 'before', icon: ClipboardCheck, points: ['doctor', 'company', 'exit', 'sober'] },
  { stage: 'during', icon: Waves, points: ['slowly', 'depth', 'breath', 'ice'] },
  { stage: 'after', icon: Shirt, points: ['cooling', 'dress', 'gradually'] },
] as const;

const LIMITS = ['approved', 'readings', 'hazards', 'watching'] as const;

function Point({
  title,
  text,
  source,
}: {
  title: string;
  text: string;
  source?: string;
}): ReactNode {
  return (
    <li>
      <h3 className="text-lg">{title}</h3>
      <p className="text-muted">{text}</p>
      {source && <p className="mt-0.5 text-xs font-semibold text-muted">{source}</p>}
    </li>
  );
}

export function SafetyPage(): ReactNode {
  const { t } = useTranslation('guide');
  return (
    <Page title={t('title')} intro={t('intro')}>
      <Card icon={LifeBuoy} title={t('trouble.title')}>
        <ul className="grid gap-x-10 gap-y-5 md:grid-cols-2">
          <Point
            title={t('trouble.float.title')}
            text={t('trouble.float.text')}
            source={t('trouble.float.source')}
          />
          <Point title={t('trouble.call.title')} text={t('trouble.call.text')} />
        </ul>
      </Card>
      <Card icon={Thermometer} title={t('cold.title')}>
        <ul className="grid gap-4 md:grid-cols-3">
          {THRESHOLDS.map((name) => (
            <li key={name} className="flex flex-col rounded-2xl bg-page p-5">
              <h3 className="text-2xl text-link">{t(`cold.${name}.title`)}</h3>
              <p className="mt-1">{t(`cold.${name}.text`)}</p>
              <p className="mt-auto pt-2 text-xs font-semibold text-muted">
                {t(`cold.${name}.source`)}
              </p>
            </li>
          ))}
        </ul>
      </Card>
      <div className="grid grid-cols-1 gap-6 lg:grid-cols-3">
        {STAGES.map(({ stage, icon, points }) => (
          <Card key={stage} icon={icon} title={t(`stages.${stage}`)}>
            <ul className="grid gap-5">
              {points.map((name) => (
                <Point
                  key={name}
                  title={t(`points.${name}.title`)}
                  text={t(`points.${name}.text`)}
                  source={t(`points.${name}.source`)}
                />
              ))}
            </ul>
          </Card>
        ))}
      </div>
      <Card icon={Info} title={t('limits.title')}>
        <ul className="grid gap-x-10 gap-y-5 md:grid-cols-2">
          {LIMITS.map((name) => (
            <Point key={name} title={t(`limits.${name}.title`)} text={t(`limits.${name}.text`)} />
          ))}
        </ul>
      </Card>
      <Card icon={BookOpen} title={t('sources.title')}>
        <p className="text-muted">{t('sources.text')}</p>
      </Card>
    </Page>
  );
}
