import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { chooseUnits, DEGREES, LENGTHS, useUnits } from '../../lib/units';

interface SwitchProps<Unit> {
  label: string;
  units: readonly Unit[];
  chosen: Unit;
  onChoose: (unit: Unit) => void;
}

function Switch<Unit extends string>({
  label,
  units,
  chosen,
  onChoose,
}: SwitchProps<Unit>): ReactNode {
  return (
    <div
      role="group"
      aria-label={label}
      translate="no"
      className="flex w-fit rounded-full bg-sunken"
    >
      {units.map((unit) => (
        <button
          key={unit}
          type="button"
          aria-pressed={unit === chosen}
          onClick={() => onChoose(unit)}
          className="size-11 rounded-full text-sm font-semibold text-muted aria-pressed:bg-surface aria-pressed:text-ink aria-pressed:inset-ring-2 aria-pressed:inset-ring-link"
        >
          {unit}
        </button>
      ))}
    </div>
  );
}

export function DegreesPicker(): ReactNode {
  const { t } = useTranslation('units');
  return (
    <Switch
      label={t('degrees')}
      units={DEGREES}
      chosen={useUnits().degrees}
      onChoose={(degrees) => chooseUnits({ degrees })}
    />
  );
}

export function UnitsPicker(): ReactNode {
  const { t } = useTranslation('units');
  return (
    <div className="flex gap-3">
      <DegreesPicker />
      <Switch
        label={t('length')}
        units={LENGTHS}
        chosen={useUnits().length}
        onChoose={(length) => chooseUnits({ length })}
      />
    </div>
  );
}
