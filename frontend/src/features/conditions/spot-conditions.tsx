import type { LocationView } from '@coldspot/contracts';
import { Plus, Thermometer } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { SpotSection } from '../../components/spot/spot-section';
import { Button } from '../../components/ui/button';
import { ReadingDialog } from './reading-dialog';
import { ReadingList } from './reading-list';
import { YearChart } from './year-chart';

export function SpotConditions({ spot }: { spot: LocationView }): ReactNode {
  const { t } = useTranslation('conditions');
  const [reporting, setReporting] = useState(false);
  return (
    <SpotSection
      title={t('title')}
      icon={Thermometer}
      action={
        <Button icon={Plus} onClick={() => setReporting(true)}>
          {t('report.title')}
        </Button>
      }
    >
      <YearChart spot={spot} />
      <ReadingList id={spot.id} />
      {reporting && <ReadingDialog spot={spot} onClose={() => setReporting(false)} />}
    </SpotSection>
  );
}
