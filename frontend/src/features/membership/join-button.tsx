import { accounts } from '@coldspot/contracts';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/ui/button';
import { useCallMutation } from '../../lib/api/hooks';
import { sessionQuery } from '../../lib/session';
import { toast, toastFailure } from '../../lib/toast';

export function JoinButton(): ReactNode {
  const { t } = useTranslation('membership');
  const client = useQueryClient();
  const join = useCallMutation(accounts.join, {
    onSuccess: (user) => {
      client.setQueryData(sessionQuery.queryKey, user);
      toast(t('joined'), t('joinedText'));
    },
    onError: () => toastFailure(t('joinFailed'), t('joinFailedText')),
  });
  return (
    <Button large tone="primary" busy={join.isPending} onClick={() => join.mutate({})}>
      {t('join')}
    </Button>
  );
}
