import { auth } from '@coldspot/contracts';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/ui/button';
import { useCallMutation } from '../../lib/api/hooks';
import { clearStored } from '../../lib/storage';
import { toastFailure } from '../../lib/toast';

const RELOAD_DELAY_MS = 500;

export function SignOutButton(): ReactNode {
  const { t } = useTranslation('auth');
  const signOut = useCallMutation(auth.signOut, {
    onSuccess: () => {
      // Drafts must not be left for the next person at this device.
      clearStored();
      setTimeout(() => location.assign('/'), RELOAD_DELAY_MS);
    },
    onError: (error) => toastFailure(t('signOut.failed'), error),
  });
  return (
    <Button
      icon={LogOut}
      // Just above the width where the menu collapses, the links need the room.
      className="shrink-0 xl:max-wide:px-3 xl:max-wide:*:last:sr-only"
      busy={signOut.isPending || signOut.isSuccess}
      onClick={() => signOut.mutate({})}
    >
      {t('signOut.action')}
    </Button>
  );
}
