import { CircleAlert, CloudUpload, Heart, LifeBuoy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, ButtonLink } from '../../components/ui/button';
import { Dialog } from '../../components/ui/dialog';
import type { Unsent } from '../../lib/offline/database';
import { useIsOnline } from '../../lib/offline/network';
import { type RenderEditor, UnsentCard } from './unsent-card';
import { useOutbox } from './use-outbox';

const ROW = 'page-width flex flex-wrap items-center gap-x-3 gap-y-1 py-2';

function UnsentItems({
  items,
  renderEditor,
}: {
  items: Unsent[];
  renderEditor: RenderEditor;
}): ReactNode {
  const { t } = useTranslation('offline');
  const [isOpen, setOpen] = useState(false);
  const refused = items.filter(({ refusal }) => refusal).length;
  const waiting = items.length - refused;
  const counts = [
    refused > 0 && t('refused', { count: refused }),
    waiting > 0 && t('waiting', { count: waiting }),
  ];
  return (
    <div className={refused ? 'bg-danger-tint text-danger' : 'bg-caution-tint text-caution'}>
      <div className={ROW}>
        {refused ? <CircleAlert /> : <CloudUpload />}
        <p role="status" className="min-w-0 flex-1 font-semibold">
          {counts.filter(Boolean).join(' · ')}
        </p>
        <Button onClick={() => setOpen(true)}>{t('review')}</Button>
      </div>
      {isOpen && (
        <Dialog title={t('title')} onClose={() => setOpen(false)}>
          <p className="mb-4 text-muted">{t('intro')}</p>
          <ul className="grid grid-cols-1 gap-3">
            {items.map((item) => (
              <UnsentCard key={item.key} item={item} renderEditor={renderEditor} />
            ))}
          </ul>
        </Dialog>
      )}
    </div>
  );
}

export function OutboxBar({
  userId,
  renderEditor,
}: {
  userId: string;
  renderEditor: RenderEditor;
}): ReactNode {
  const items = useOutbox(userId);
  return items.length > 0 && <UnsentItems items={items} renderEditor={renderEditor} />;
}

/** The list of spots cannot load, so the first page points to what can. */
export function OfflineShortcuts(): ReactNode {
  const { t } = useTranslation(['offline', 'app']);
  if (useIsOnline()) return null;
  return (
    <nav aria-label={t('shortcuts')} className="bg-sunken">
      <div className={ROW}>
        <p className="grow font-semibold max-sm:w-full">{t('shortcuts')}</p>
        <ButtonLink to="/favorites" icon={Heart}>
          {t('app:nav.favorites')}
        </ButtonLink>
        <ButtonLink to="/safety" icon={LifeBuoy}>
          {t('app:footer.safety')}
        </ButtonLink>
      </div>
    </nav>
  );
}
