import { staffUsers, type StaffUserView } from '@coldspot/contracts';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCallMutation } from '../../lib/api/hooks';
import { toast, toastFailure } from '../../lib/toast';

const ACTION = 'min-h-11 rounded-lg text-sm font-semibold hover:underline disabled:opacity-55';

/** What a moderator may not do. */
export function AdminActions({
  user,
  isSelf,
}: {
  user: StaffUserView;
  isSelf: boolean;
}): ReactNode {
  const { t } = useTranslation('users');
  const { isAdmin, isModerator, displayName: name } = user;
  const seen = { userId: user.id, version: user.version };
  const setRoles = useCallMutation(staffUsers.setRoles, {
    onSuccess: () => toast(t('roles.done'), t('roles.doneText', { name })),
    onError: (error) => toastFailure(t('roles.failed'), error),
  });
  const remove = useCallMutation(staffUsers.remove, {
    leavesNothing: true,
    onSuccess: () => toast(t('remove.done')),
    onError: (error) => toastFailure(t('remove.failed'), error),
  });
  const toggleAdmin = (): void => {
    if (!isSelf || confirm(t('roles.confirmOwn'))) setRoles.mutate({ ...seen, isAdmin: !isAdmin });
  };
  const confirmRemoval = (): void => {
    if (confirm(t('remove.confirm', { name }))) remove.mutate(seen);
  };

  return (
    <fieldset
      disabled={setRoles.isPending || remove.isPending}
      className="flex flex-wrap gap-x-5 px-1 text-link"
    >
      <button type="button" className={ACTION} onClick={toggleAdmin}>
        {isAdmin ? t('roles.removeAdmin') : t('roles.makeAdmin')}
      </button>
      {(isModerator || !isAdmin) && (
        <button
          type="button"
          className={ACTION}
          onClick={() => setRoles.mutate({ ...seen, isModerator: !isModerator })}
        >
          {isModerator ? t('roles.removeModerator') : t('roles.makeModerator')}
        </button>
      )}
      {!isSelf && (
        <button type="button" className={`${ACTION} text-danger`} onClick={confirmRemoval}>
          {t('remove.button')}
        </button>
      )}
    </fieldset>
  );
}
