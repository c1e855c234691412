import { PHOTO_LIMITS, VIDEO_LIMITS } from '@coldspot/contracts';
import { ImagePlus, Video } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { UploadDialog } from '../../components/media/upload-dialog';
import { IconButton } from '../../components/ui/button';
import type { Draft } from './outbox';

const KINDS = [
  { kind: 'photo', list: 'photos', icon: ImagePlus, most: PHOTO_LIMITS.perItem },
  { kind: 'video', list: 'videos', icon: Video, most: VIDEO_LIMITS.perItem },
] as const;

type FileList = (typeof KINDS)[number]['list'];

interface AttachButtonsProps {
  draft: Draft;
  isMember: boolean;
  onAttach: (list: FileList, paths: string[]) => void;
  onNeedsMembership: () => void;
}

export function AttachButtons({
  draft,
  isMember,
  onAttach,
  onNeedsMembership,
}: AttachButtonsProps): ReactNode {
  const { t } = useTranslation('chat');
  const [open, setOpen] = useState<FileList | null>(null);
  return KINDS.map(({ kind, list, icon, most }) => (
    <div key={kind}>
      <IconButton
        icon={icon}
        label={t(`attach.${list}`)}
        // Not `disabled`: the focus returns here when the dialog closes on the last file.
        aria-disabled={draft[list].length >= most}
        className="aria-disabled:opacity-40"
        onClick={() => {
          if (!isMember) onNeedsMembership();
          else if (draft[list].length < most) setOpen(list);
        }}
      />
      {open === list && (
        <UploadDialog
          kind={kind}
          maxFiles={most - draft[list].length}
          onClose={() => setOpen(null)}
          onUploaded={(paths) => onAttach(list, paths)}
        />
      )}
    </div>
  ));
}
