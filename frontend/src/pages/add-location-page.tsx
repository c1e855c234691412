import { FileUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../components/ui/button';
import { CardPage, Page } from '../components/ui/page';
import { Benefits } from '../features/membership/benefits';
import { ShareForm } from '../features/spots/share-form';
import { SharedConfirmation } from '../features/spots/shared-confirmation';
import { Submissions } from '../features/spots/submissions';
import { useUser } from '../lib/session';
import { toast } from '../lib/toast';
import { OpenSpot } from './open-spot';

export function AddLocationPage(): ReactNode {
  const { t } = useTranslation(['spots', 'membership']);
  const user = useUser();
  const [shared, setShared] = useState(false);

  if (!user?.isCommunityMember) {
    return (
      <CardPage title={t('membership:required.title')} intro={t('membership:required.text')}>
        <Benefits />
        <div className="grid gap-2">
          <ButtonLink large to="/donate" tone="primary">
            {t('membership:required.become')}
          </ButtonLink>
          <ButtonLink large to="/" tone="quiet">
            {t('membership:browse')}
          </ButtonLink>
        </div>
      </CardPage>
    );
  }
  return (
    <Page
      title={t('add.title')}
      intro={t('add.intro')}
      actions={
        <ButtonLink to="/import" icon={FileUp} className="bg-navy/60">
          {t('add.import')}
        </ButtonLink>
      }
    >
      {shared ? (
        <SharedConfirmation onAnother={() => setShared(false)} />
      ) : (
        <ShareForm
          userId={user.id}
          onShared={({ name }) => {
            setShared(true);
            scrollTo(0, 0);
            toast(t('shared.toast'), t('shared.toastText', { name }));
          }}
        />
      )}
      <Submissions />
      <OpenSpot />
    </Page>
  );
}
