import { importReview, type ImportView } from '@coldspot/contracts';
import { Check, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { ReasonField } from '../../components/reasons/reason-field';
import { Button } from '../../components/ui/button';
import { Dialog, DialogActions } from '../../components/ui/dialog';
import { Form } from '../../components/ui/form';
import { useCallMutation } from '../../lib/api/hooks';
import { discardDraft, useKeepDraft, withDraft } from '../../lib/draft';
import { contractResolver, showRefusal } from '../../lib/forms';
import { toastFailure } from '../../lib/toast';

function RejectDialog({ id, onClose }: { id: number; onClose: () => void }): ReactNode {
  const { t } = useTranslation(['imports', 'app']);
  const draft = `rejection.import.${id}`;
  const form = useForm({
    defaultValues: withDraft(draft, { rejectionReason: '' }),
    resolver: contractResolver(importReview.reject.input, {
      toInput: (values: { rejectionReason: string }) => ({ ...values, id }),
    }),
  });
  useKeepDraft(draft, form);
  const reject = useCallMutation(importReview.reject, {
    onSuccess: () => discardDraft(draft),
    onError: (error) => showRefusal(form, t('verdict.failed'), error),
  });
  return (
    <Dialog title={t('verdict.reject')} onClose={onClose}>
      <Form form={form} className="grid grid-cols-1 gap-5" onSubmit={reject.mutate}>
        <ReasonField
          name="rejectionReason"
          about="location"
          label={t('verdict.reason')}
          hint={t('verdict.reasonHint')}
        />
        <DialogActions>
          <Button onClick={onClose}>{t('app:cancel')}</Button>
          <Button type="submit" tone="primary" busy={reject.isPending}>
            {t('verdict.reject')}
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}

export function Verdicts({ batch: { id, counts } }: { batch: ImportView }): ReactNode {
  const { t } = useTranslation('imports');
  const [isRejecting, setRejecting] = useState(false);
  const approve = useCallMutation(importReview.approve, {
    onError: (error) => toastFailure(t('verdict.failed'), error),
  });
  const question = t('verdict.question', { locations: t('locations', { count: counts.ready }) });
  return (
    <>
      <Button
        tone="primary"
        icon={Check}
        busy={approve.isPending}
        onClick={() => confirm(question) && approve.mutate({ id })}
      >
        {t('verdict.approve')}
      </Button>
      <Button icon={X} onClick={() => setRejecting(true)}>
        {t('verdict.reject')}
      </Button>
      {isRejecting && <RejectDialog id={id} onClose={() => setRejecting(false)} />}
    </>
  );
}
