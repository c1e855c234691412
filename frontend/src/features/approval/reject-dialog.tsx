import { approval, type StaffLocationView } from '@coldspot/contracts';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { ReasonField } from '../../components/reasons/reason-field';
import { Button } from '../../components/ui/button';
import { Dialog, DialogActions } from '../../components/ui/dialog';
import { Form } from '../../components/ui/form';
import { discardDraft, useKeepDraft, withDraft } from '../../lib/draft';
import { contractResolver } from '../../lib/forms';
import type { Verdicts } from './use-verdicts';

export function RejectDialog({
  spots,
  verdicts,
}: {
  spots: StaffLocationView[];
  verdicts: Verdicts;
}): ReactNode {
  const { t } = useTranslation(['approval', 'app']);
  const only = spots.length === 1 ? spots[0] : undefined;
  const draft = `rejection.${spots.map(({ id }) => id).join()}`;
  const form = useForm({
    defaultValues: withDraft(draft, { rejectionReason: '' }),
    resolver: contractResolver(approval.reject.input, {
      toInput: (values: { rejectionReason: string }) => ({ ...values, id: spots[0]?.id }),
    }),
  });
  useKeepDraft(draft, form);
  const reason = useWatch({ control: form.control, name: 'rejectionReason' });
  const close = (): void => verdicts.askToReject([]);
  const title = only ? t('rejectTitle') : t('bulk.rejectTitle', { number: spots.length });
  return (
    <Dialog title={title} onClose={close}>
      <Form
        form={form}
        className="grid grid-cols-1 gap-5"
        onSubmit={({ rejectionReason }) =>
          verdicts.reject(rejectionReason, () => discardDraft(draft))
        }
      >
        <ReasonField
          name="rejectionReason"
          about="location"
          label={t('reason')}
          hint={
            only
              ? t('reasonHint', { submitter: only.submitterName, name: only.name })
              : t('bulk.reasonHint')
          }
        />
        <DialogActions>
          <Button onClick={close}>{t('app:cancel')}</Button>
          <Button type="submit" tone="primary" disabled={!reason.trim()} busy={verdicts.isBusy}>
            {title}
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
