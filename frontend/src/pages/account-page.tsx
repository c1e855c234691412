import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../components/ui/button';
import { Page } from '../components/ui/page';
import { BlockedPeople } from '../features/account/blocked-people';
import { ChangeEmail } from '../features/account/change-email';
import { ChangePassword } from '../features/account/change-password';
import { DataExport } from '../features/account/data-export';
import { DeleteAccount } from '../features/account/delete-account';
import { Sessions } from '../features/account/sessions';
import { useUser } from '../lib/session';

export function AccountPage(): ReactNode {
  const { t } = useTranslation('account');
  const user = useUser();
  if (!user) return null;
  return (
    <Page
      title={t('title')}
      intro={t('intro')}
      actions={
        <ButtonLink to="/profile" icon={ArrowLeft} className="bg-navy">
          {t('back')}
        </ButtonLink>
      }
    >
      <div className="grid grid-cols-1 gap-6 lg:grid-cols-2">
        <ChangePassword email={user.email} />
        <ChangeEmail email={user.email} />
        <Sessions />
        <BlockedPeople />
        <DataExport />
        <DeleteAccount />
      </div>
    </Page>
  );
}
