import type { UserView } from '@coldspot/contracts';
import { lazy, type ReactNode } from 'react';
import { OfflineSupport } from '../features/offline/offline-support';
import type { RenderEditor } from '../features/offline/unsent-card';

const EditPlungeDialog = lazy(async () => ({
  default: (await import('../features/plunges/plunge-form')).EditPlungeDialog,
}));
const ReadingDialog = lazy(async () => ({
  default: (await import('../features/conditions/reading-dialog')).ReadingDialog,
}));

const renderEditor: RenderEditor = (item, onClose) =>
  item.kind === 'plunge' ? (
    <EditPlungeDialog plunge={item} onClose={onClose} />
  ) : (
    <ReadingDialog
      spot={{ id: item.input.id, name: item.name }}
      replaces={item}
      onClose={onClose}
    />
  );

/** Gives the outbox the forms in which its items are corrected. */
export function Offline({ user }: { user: UserView | null }): ReactNode {
  return <OfflineSupport user={user} renderEditor={renderEditor} />;
}
