import { ENTRIES, FACILITIES, SPOT_ACCESS, WATER_TYPES } from '@coldspot/contracts';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useTraitChoice } from '../../components/spot/trait-choices';
import { ChoiceField } from '../../components/ui/choice-field';

export function TraitFields(): ReactNode {
  const { t } = useTranslation('traits');
  const choiceOf = useTraitChoice();
  const unsaid = { value: '', label: t('unsaid') };
  return (
    <>
      <ChoiceField
        name="waterType"
        label={t('fields.waterType')}
        choices={[...WATER_TYPES.map(choiceOf), unsaid]}
      />
      <ChoiceField
        name="entry"
        label={t('fields.entry')}
        choices={[...ENTRIES.map(choiceOf), unsaid]}
      />
      <ChoiceField
        name="facilities"
        label={t('fields.facilities')}
        choices={FACILITIES.map(choiceOf)}
      />
      <ChoiceField
        name="access"
        label={t('fields.access')}
        hint={t('accessHint')}
        choices={SPOT_ACCESS.map(choiceOf)}
      />
    </>
  );
}
