import { approval, type StaffLocationView } from '@coldspot/contracts';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/ui/button';
import { Dialog, DialogActions } from '../../components/ui/dialog';
import { TextField } from '../../components/ui/field';
import { Form } from '../../components/ui/form';
import { useCallMutation } from '../../lib/api/hooks';
import { contractResolver, showRefusal } from '../../lib/forms';
import { toast } from '../../lib/toast';

export function RejectDialog({
  spot,
  onClose,
}: {
  spot: StaffLocationView;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['approval', 'app']);
  const form = useForm({
    defaultValues: { id: spot.id, rejectionReason: '' },
    resolver: contractResolver(approval.reject.input),
  });
  const reason = useWatch({ control: form.control, name: 'rejectionReason' });
  const reject = useCallMutation(approval.reject, {
    onSuccess: () => {
      toast(t('rejected'), t('rejectedText'));
      onClose();
    },
    onError: (error) => showRefusal(form, t('rejectFailed'), error),
  });
  return (
    <Dialog title={t('rejectTitle')} onClose={onClose}>
      <Form form={form} onSubmit={reject.mutate}>
        <TextField
          name="rejectionReason"
          label={t('reason')}
          hint={t('reasonHint', { submitter: spot.submitterName, name: spot.name })}
          rows={4}
        />
        <DialogActions>
          <Button onClick={onClose}>{t('app:cancel')}</Button>
          <Button type="submit" tone="primary" disabled={!reason.trim()} busy={reject.isPending}>
            {t('rejectTitle')}
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
