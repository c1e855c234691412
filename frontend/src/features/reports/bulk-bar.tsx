import { type ReportedItemView, reports } from '@coldspot/contracts';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SelectAll, SelectionBar } from '../../components/table/selection';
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
      <div className="justify-self-start px-4 sm:px-5">
        <SelectAll
          checked={count === open.length}
          onChange={(checked) => onSelect(checked ? open : [])}
        />
      </div>
      {count > 0 && (
        <SelectionBar count={t('bulk.selected', { count })}>
          <Button icon={X} disabled={close.isPending} onClick={() => closeAs('dismissed')}>
            {t('bulk.dismiss')}
          </Button>
          <Button
            tone="primary"
            icon={Check}
            disabled={close.isPending}
            onClick={() => closeAs('resolved')}
          >
            {t('bulk.resolve')}
          </Button>
        </SelectionBar>
      )}
    </>
  );
}
