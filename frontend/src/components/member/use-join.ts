import { accounts } from '@coldspot/contracts';
import { useQueryClient } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { useCallMutation } from '../../lib/api/hooks';
import { sessionQuery, useSignInLinks, useUser } from '../../lib/session';
import { toast, toastFailure } from '../../lib/toast';

/** Joins for free. A visitor is sent to make an account first. */
export function useJoin(): { join: () => void; busy: boolean } {
  const { t } = useTranslation('membership');
  const client = useQueryClient();
  const navigate = useNavigate();
  const { register } = useSignInLinks();
  const isVisitor = useUser() === null;
  const { mutate, isPending } = useCallMutation(accounts.join, {
    onSuccess: (user) => {
      client.setQueryData(sessionQuery.queryKey, user);
      toast(t('joined'), t('joinedText'));
    },
    onError: () => toastFailure(t('joinFailed'), t('joinFailedText')),
  });
  return { join: () => (isVisitor ? void navigate(register) : mutate({})), busy: isPending };
}
