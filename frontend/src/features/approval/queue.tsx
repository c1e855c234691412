import type { PendingLocationView } from '@coldspot/contracts';
import { Check, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/ui/button';
import { PendingSpot } from './pending-spot';
import { Shortcuts } from './shortcuts';
import type { Verdicts } from './use-verdicts';

interface QueueProps {
  spots: PendingLocationView[];
  verdicts: Verdicts;
}

/** One page of the queue. One spot is open at a time, and the next opens when it is decided. */
export function Queue({ spots: listed, verdicts }: QueueProps): ReactNode {
  const { t } = useTranslation('approval');
  const spots = listed.filter((spot) => !verdicts.isDecided(spot));
  const [place, setPlace] = useState<{ id?: number; index: number }>({ index: 0 });
  const [isAtWork, setAtWork] = useState(false);
  // As they were when ticked, so that a later edit is not approved unread.
  const [ticked, setTicked] = useState<PendingLocationView[]>([]);

  const found = spots.findIndex(({ id }) => id === place.id);
  const index = found >= 0 ? found : Math.min(place.index, spots.length - 1);
  const open = spots[index];
  if (open && (open.id !== place.id || index !== place.index)) setPlace({ id: open.id, index });

  const selected = ticked.filter(
    (spot) => !verdicts.isDecided(spot) && spots.some(({ id }) => id === spot.id),
  );
  const isSelected = (spot: PendingLocationView): boolean =>
    selected.some(({ id }) => id === spot.id);
  const toggle = (spot: PendingLocationView): void =>
    setTicked(isSelected(spot) ? selected.filter(({ id }) => id !== spot.id) : [...selected, spot]);

  const goTo = (next: number): void => {
    setAtWork(true);
    if (spots[next]) setPlace({ id: spots[next].id, index: next });
  };
  const act = (verdict: 'approve' | 'askToReject', on: PendingLocationView | undefined): void => {
    if (!on) return;
    setAtWork(true);
    verdicts[verdict]([on]);
  };
  const approveSelected = (): void => {
    if (confirm(t('bulk.confirm', { count: selected.length }))) verdicts.approve(selected);
  };

  return (
    <div className="grid grid-cols-1">
      <div className="flex flex-wrap justify-between gap-x-8 px-3">
        <label className="flex min-h-11 cursor-pointer items-center gap-3 text-sm font-semibold">
          <input
            type="checkbox"
            className="size-6 accent-link"
            checked={spots.length > 0 && selected.length === spots.length}
            onChange={({ target }) => setTicked(target.checked ? spots : [])}
          />
          <span>{t('bulk.selectAll')}</span>
        </label>
        <Shortcuts
          on={{
            next: () => goTo(index + 1),
            previous: () => goTo(index - 1),
            approve: () => act('approve', open),
            reject: () => act('askToReject', open),
            select: () => open && toggle(open),
          }}
        />
      </div>
      {spots.map((spot, at) => (
        <PendingSpot
          key={spot.id}
          spot={spot}
          isOpen={spot === open}
          takesFocus={isAtWork}
          isSelected={isSelected(spot)}
          isBusy={verdicts.isBusy}
          onOpen={() => goTo(at)}
          onSelect={() => toggle(spot)}
          onApprove={() => act('approve', spot)}
          onReject={() => act('askToReject', spot)}
        />
      ))}
      {selected.length > 0 && (
        <div className="night sticky bottom-3 z-20 mt-3 flex flex-wrap items-center gap-2 rounded-3xl bg-navy p-3 shadow-float ring-1 ring-white/20 max-sm:[&_svg]:hidden max-sm:[&>button]:flex-1">
          <p role="status" className="grow px-2 font-semibold text-ink max-sm:w-full">
            {t('bulk.selected', { count: selected.length })}
          </p>
          <Button
            icon={X}
            disabled={verdicts.isBusy}
            onClick={() => verdicts.askToReject(selected)}
          >
            {t('bulk.reject')}
          </Button>
          <Button tone="primary" icon={Check} busy={verdicts.isBusy} onClick={approveSelected}>
            {t('bulk.approve')}
          </Button>
        </div>
      )}
    </div>
  );
}
