import type { LocationView } from '@coldspot/contracts';
import { History, type LucideIcon, Thermometer, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type SpotToday, spotToday } from '../../components/spot/spot-today';
import { useTraitChoice } from '../../components/spot/trait-choices';
import { classNames } from '../../lib/class-names';
import { formatAge } from '../../lib/format';
import { useUnits } from '../../lib/units';
import { useNow } from '../../lib/use-now';

const TONES = {
  plain: 'bg-sunken/60 text-muted',
  water: 'bg-tint text-link',
  caution: 'bg-caution-tint text-caution',
  danger: 'bg-danger-tint text-danger',
};

const ACCESS_TONES = {
  public: 'plain',
  permission: 'caution',
  prohibited: 'danger',
  unknown: 'plain',
} as const;

function certaintyOf(hazards: SpotToday['hazards']): 'none' | 'unconfirmed' | 'some' | 'all' {
  const confirmed = hazards.filter((hazard) => hazard.confirmed).length;
  if (confirmed === 0) return hazards.length === 0 ? 'none' : 'unconfirmed';
  return confirmed === hazards.length ? 'all' : 'some';
}

interface TileProps {
  name: string;
  icon: LucideIcon;
  tone: keyof typeof TONES;
  value: string;
  large?: boolean;
  note: string;
}

function Tile({ name, icon: Icon, tone, value, large, note }: TileProps): ReactNode {
  return (
    <div className={`grid content-start gap-0.5 rounded-2xl p-3.5 text-sm ${TONES[tone]}`}>
      <dt className="flex items-center gap-1.5 font-semibold">
        <Icon />
        <span>{name}</span>
      </dt>
      <dd
        className={classNames(
          'flex min-h-10 items-center font-display leading-tight font-semibold',
          large ? 'text-4xl' : 'text-lg',
        )}
      >
        {value}
      </dd>
      <dd>{note}</dd>
    </div>
  );
}

/** How cold is it, what could hurt me, and may I go in? No tile ever reads as an all-clear. */
export function SpotGlance({ spot }: { spot: LocationView }): ReactNode {
  const { t } = useTranslation('today');
  const { formatTemperature } = useUnits();
  const access = useTraitChoice()(spot.access);
  const now = useNow();
  const { reading, hazards } = spotToday(spot, now);
  const [worst] = hazards;
  const readingNote = reading && [
    t(reading.measured ? 'glance.measured' : 'glance.estimated', {
      age: formatAge(reading.observedAt, now),
    }),
    reading.ice !== null && t(reading.ice ? 'ice' : 'noIce'),
    reading.isAgeing && t('glance.ageing'),
  ];
  const hazardTone = worst?.confirmed ? 'danger' : 'caution';
  return (
    <section aria-label={t('glance.label')}>
      <dl className="grid grid-cols-2 gap-2 max-sm:*:first:col-span-2 sm:grid-cols-3">
        <Tile
          name={t('glance.water')}
          icon={reading?.isAgeing ? History : Thermometer}
          tone={reading && !reading.isAgeing ? 'water' : 'plain'}
          large={reading !== null}
          value={reading ? formatTemperature(reading.waterTemp) : t('glance.noReading')}
          note={readingNote?.filter(Boolean).join(' · ') ?? t('glance.noReadingNote')}
        />
        <Tile
          name={t('glance.hazards')}
          icon={TriangleAlert}
          tone={worst ? hazardTone : 'plain'}
          value={hazards.map(({ kind }) => t(`kinds.${kind}`)).join(', ') || t('glance.noHazards')}
          note={t(`glance.hazardNotes.${certaintyOf(hazards)}`)}
        />
        <Tile
          name={t('glance.access')}
          icon={access.icon}
          tone={ACCESS_TONES[spot.access]}
          value={access.label}
          note={t(`access.${spot.access}`)}
        />
      </dl>
    </section>
  );
}
