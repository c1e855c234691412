import { isStaff } from '@coldspot/contracts';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useParams } from 'react-router-dom';
import { ButtonLink } from '../components/ui/button';
import { Page } from '../components/ui/page';
import { FailedState, Skeleton } from '../components/ui/states';
import { FileDrop } from '../features/imports/file-drop';
import { MyImports } from '../features/imports/import-list';
import { ImportStatus } from '../features/imports/import-status';
import { ReadingCard } from '../features/imports/reading-choices';
import { RowTable } from '../features/imports/row-table';
import { isUnderWay, useImport } from '../features/imports/use-import';
import { adminLink } from '../lib/admin-link';
import { useUser } from '../lib/session';
import { OpenSpot } from './open-spot';

function OneImport({ id }: { id: number }): ReactNode {
  const { t } = useTranslation('imports');
  const user = useUser();
  const query = useImport(id);
  const batch = query.data;
  const isOthers = isStaff(user) && batch !== undefined && batch.submittedBy !== user?.id;
  const back = (
    <ButtonLink
      icon={ArrowLeft}
      to={isOthers ? adminLink('imports') : '/import'}
      className="bg-navy"
    >
      {t('back')}
    </ButtonLink>
  );
  return (
    <Page title={t('title')} intro={batch?.filename} actions={back}>
      {query.isPending && <Skeleton className="h-96" />}
      {query.isLoadingError && (
        <div className="panel">
          <FailedState title={t('failed')} query={query} />
        </div>
      )}
      {batch && <ImportStatus batch={batch} />}
      {batch?.state === 'preview' && <ReadingCard batch={batch} />}
      {batch && batch.state !== 'undone' && !isUnderWay(batch.state) && <RowTable batch={batch} />}
      <OpenSpot />
    </Page>
  );
}

export function ImportPage(): ReactNode {
  const { t } = useTranslation('imports');
  const { id } = useParams();
  const user = useUser();
  if (id)
    return /^\d{1,9}$/.test(id) ? (
      <OneImport key={id} id={Number(id)} />
    ) : (
      <Navigate to="/import" replace />
    );
  // That page says why membership is needed, and how to get it.
  if (!user?.isCommunityMember) return <Navigate to="/add-location" replace />;
  return (
    <Page title={t('title')} intro={t('intro')}>
      <FileDrop />
      <MyImports />
    </Page>
  );
}
