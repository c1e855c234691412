import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '../components/ui/page';
import { Guidelines } from '../features/community/guidelines';
import { MemberList } from '../features/community/member-list';
import { MemberSearch } from '../features/community/member-search';
import { MemberStats } from '../features/community/member-stats';
import { useUrlParam } from '../lib/url-state';
import { useDebounced } from '../lib/use-debounced';

export function CommunityPage(): ReactNode {
  const { t } = useTranslation('community');
  const [text, setText] = useUrlParam('q');
  // Usernames are shown with an @, so that is how people type them.
  const q = useDebounced(text?.trim().replace(/^@/, '')) || undefined;
  return (
    <Page title={t('title')} intro={t('intro')}>
      <MemberStats q={q} />
      <MemberSearch value={text ?? ''} onChange={setText} />
      <MemberList q={q} onShowAll={() => setText(null)} />
      <Guidelines />
    </Page>
  );
}
