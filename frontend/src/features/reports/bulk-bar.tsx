import { type ReportedItemView, reports } from '@coldspot/contracts';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/ui/button';
import { send } from '../../lib/api/client';
import { translateMessage } from '../../lib/i18n';
import { toast, toastFailure } from '../../lib/toast';

interface BulkBarProps {
  open: ReportedItemView[];
  /** As they were when they were ticked, so that a later change by somebody else is noticed. */
  selected: ReportedItemView[];
  onSelect: (items: ReportedItemView[]) => void;
}

export function BulkBar({ open, selected, onSelect }: BulkBarProps): ReactNode {
  const { t } = useTranslation('reports');
  const client = useQueryClient();
  const count = selected.length;
  const close = useMutation({
    mutationFn: async (status: 'resolved' | 'dismissed') => {
      const outcomes = await Promise.allSettled(
        selected.map(({ id, seen }) => send(reports.decide, { id, seen, status })),
      );
      const refusals = outcomes.flatMap((each): unknown =>
        each.status === 'rejected' ? each.reason : [],
      );
      const [refusal] = refusals;
      if (refusal instanceof Error) {
        const partly = { done: count - refusals.length, total: count };
        toastFailure(
          t('failed'),
          t('bulk.partly', { ...partly, cause: translateMessage(refusal.message) }),
        );
      } else {
        toast(t(`bulk.done.${status}`, { count }));
      }
      await client.invalidateQueries({ queryKey: [reports.decide.owner] });
      onSelect([]);
    },
  });
  const closeAs = (status: 'resolved' | 'dismissed'): void => {
    if (confirm(t(`bulk.confirm.${status}`, { count }))) close.mutate(status);
  };

  if (open.length < 2 && count === 0) return null;
  return (
    <>
      <label className="flex min-h-11 cursor-pointer items-center gap-3 justify-self-start px-4 text-sm font-semibold sm:px-5">
        <input
          type="checkbox"
          checked={count === open.length}
          onChange={(event) => onSelect(event.target.checked ? open : [])}
          className="size-6 accent-link"
        />
        <span>{t('bulk.all')}</span>
      </label>
      {count > 0 && (
        <div className="night sticky bottom-3 z-10 order-last flex flex-wrap items-center gap-2 rounded-2xl bg-navy p-3 shadow-float ring-1 ring-white/15">
          <p role="status" className="grow px-2 font-semibold max-sm:w-full">
            {t('bulk.selected', { count })}
          </p>
          <Button
            tone="primary"

            className="max-sm:flex-1"
            disabled={close.isPending}
            onClick={() => closeAs('resolved')}
          >
            {t('bulk.resolve')}
          </Button>
          <Button
            className="max-sm:flex-1"
            disabled={close.isPending}
            onClick={() => closeAs('dismissed')}
          >
            {t('bulk.dismiss')}
          </Button>
        </div>
      )}
    </>
  );
}
