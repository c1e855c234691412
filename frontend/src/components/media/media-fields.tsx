import { ImagePlus, Video } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useController, useFormContext } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { toastFailure } from '../../lib/toast';
import { Button } from '../ui/button';
import { FieldError } from '../ui/field';
import { AttachmentStrip } from './attachment-strip';
import { LIMITS, type MediaKind } from './media-kind';
import { UploadDialog } from './upload-dialog';

type Values = Record<'photos' | 'videos', string[]>;

/** A form's `photos` and `videos`, each a list of `/objects/…` paths. */
export function MediaFields(): ReactNode {
  const { t } = useTranslation('media');
  const { control, getValues } = useFormContext<Values>();
  const lists = {
    photo: useController({ name: 'photos', control }),
    video: useController({ name: 'videos', control }),
  };
  const [adding, setAdding] = useState<MediaKind | null>(null);

  const roomFor = (kind: MediaKind): number =>
    LIMITS[kind].perItem - lists[kind].field.value.length;
  // The button stays enabled when there is no room, so that the focus can return to it.
  const begin = (kind: MediaKind): void => {
    if (roomFor(kind) > 0) setAdding(kind);
    else toastFailure(t(`${kind}.full`, { max: LIMITS[kind].perItem }), t('makeRoom'));
  };
  const add = (kind: MediaKind, paths: string[]): void => {
    const { field } = lists[kind];
    field.onChange([...getValues(field.name), ...paths]);
  };
  const remove = (path: string): void => {
    for (const { field } of Object.values(lists))
      field.onChange(field.value.filter((other) => other !== path));
  };

  return (
    <div className="grid grid-cols-1 gap-3">
      <AttachmentStrip
        large
        photos={lists.photo.field.value}
        videos={lists.video.field.value}
        onRemove={remove}
      />
      <div className="flex flex-wrap gap-3 *:grow">
        <Button icon={ImagePlus} onClick={() => begin('photo')}>
          {t('photo.add')}
        </Button>
        <Button icon={Video} onClick={() => begin('video')}>
          {t('video.add')}
        </Button>
      </div>
      <p className="text-sm text-muted">
        {t('formLimits', {
          photos: LIMITS.photo.perItem,
          videos: LIMITS.video.perItem,
          seconds: LIMITS.video.seconds,
        })}
      </p>
      <FieldError message={lists.photo.fieldState.error?.message} />
      <FieldError message={lists.video.fieldState.error?.message} />
      {adding && (
        <UploadDialog
          open
          kind={adding}
          maxFiles={roomFor(adding)}
          onOpenChange={() => setAdding(null)}
          onUploaded={(paths) => add(adding, paths)}
        />
      )}
    </div>
  );
}
