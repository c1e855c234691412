import type { ReportView } from '@coldspot/contracts';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MediaGrid } from '../../components/media/media-grid';

/** The item as its reporter saw it, or why it cannot be shown. */
export function SnapshotBox({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation('reports');
  const { id, snapshot, snapshotState: state, authorName } = report;
  if (!snapshot) {
    if (state === 'none' || state === 'kept') return null;
    return (
      <p className="self-start rounded-2xl border border-dashed border-edge/50 p-4 text-sm text-muted">
        {t(`snapshot.${state}`)}
      </p>
    );
  }
  const label = t('snapshot.label', { id });
  return (
    <figure className="grid min-w-0 grid-cols-1 gap-2 self-start rounded-2xl bg-sunken p-4">
      <figcaption className="text-xs font-semibold text-muted">
        {authorName ? t('snapshot.by', { name: authorName }) : t('snapshot.title')}
      </figcaption>
      {snapshot.text && (
        <blockquote
          tabIndex={0}
          dir="auto"
          className="max-h-56 overflow-y-auto whitespace-pre-line wrap-anywhere"
        >
          {snapshot.text}
        </blockquote>
      )}
      <MediaGrid photos={snapshot.photos} videos={snapshot.videos} label={label} compact />
      {!snapshot.text && snapshot.photos.length + snapshot.videos.length === 0 && (
        <p className="text-sm text-muted">{t('snapshot.empty')}</p>
      )}
    </figure>
  );
}
