import { PHOTO_LIMITS } from '@coldspot/contracts';
import { useIsMutating } from '@tanstack/react-query';
import { ImagePlus, RotateCw, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useController, useFormContext } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { toastFailure } from '../../lib/toast';
import { IconButton } from '../ui/button';
import { FieldError } from '../ui/field';
import { Photo } from './photo';
import { UPLOAD_KEY, usePhotoUploads } from './use-photo-uploads';

/** Some systems know no type for HEIC, so `image/*` alone would grey those files out. */
const ACCEPTED = 'image/*,.heic,.heif';

/** A form waits for this before it is sent or left. */
export const useIsUploading = (): boolean => useIsMutating({ mutationKey: UPLOAD_KEY }) > 0;

/** The one way to pick photos. Its value is the list of their `/objects/…` paths. */
export function PhotosField({ name }: { name: string }): ReactNode {
  const { t } = useTranslation('photos');
  const form = useFormContext<Record<string, string[]>>();
  const { field, fieldState } = useController({ name, control: form.control });
  const { uploads, start, dismiss } = usePhotoUploads((path) =>
    field.onChange([...form.getValues(name), path]),
  );
  const max = PHOTO_LIMITS.perItem;
  const room = max - field.value.length - uploads.filter((upload) => !upload.failure).length;

  const add = (files: File[]): void => {
    if (files.length > room)
      toastFailure(t('tooMany', { max }), t('leftOut', { count: files.length - room }));
    start(files.slice(0, room));
  };

  return (
    <div className="grid grid-cols-1 gap-3">
      {field.value.length > 0 && (
        <ul className="grid grid-cols-3 gap-2">
          {field.value.map((path, index) => (
            <li key={path} className="relative">
              <Photo
                path={path}
                alt={t('numbered', { number: index + 1 })}
                sizes="200px"
                className="aspect-square w-full rounded-2xl"
              />
              <IconButton
                icon={X}
                label={t('remove', { number: index + 1 })}
                onClick={() => field.onChange(field.value.filter((other) => other !== path))}
                className="night absolute top-1 right-1 bg-navy/75"
              />
            </li>
          ))}
        </ul>
      )}
      {uploads.map(({ file, progress, failure }, index) => (
        <div
          key={index}
          className="flex min-h-16 items-center gap-1 rounded-2xl border py-2 pr-2 pl-4"
        >
          <div className="grid min-w-0 flex-1 grid-cols-1 gap-1 pr-2">
            <p className="truncate text-sm font-semibold">{file.name}</p>
            {failure ? (
              <FieldError message={failure.message} />
            ) : (
              <div
                role="progressbar"
                aria-label={t('uploading', { name: file.name })}
                aria-valuenow={Math.round(progress * 100)}
                className="h-2 overflow-hidden rounded-full bg-sunken"
              >
                <div
                  className="h-full animate-pulse bg-accent transition-[width]"
                  style={{ width: `${progress * 100}%` }}
                />
              </div>
            )}
          </div>
          {failure?.canRetry && (
            <IconButton
              icon={RotateCw}
              label={t('retry', { name: file.name })}
              onClick={() => add([file])}
            />
          )}
          {failure && (
            <IconButton
              icon={X}
              label={t('dismiss', { name: file.name })}
              onClick={() => dismiss(file)}
            />
          )}
        </div>
      ))}
      {room > 0 && (
        <label className="relative grid justify-items-center gap-1 rounded-2xl border-2 border-dashed border-edge/50 px-4 py-6 text-center outline-link transition hover:bg-tint/50 has-focus-visible:outline-3">
          <ImagePlus className="text-xl text-link" />
          <span className="font-semibold">{t('add')}</span>
          <span className="text-sm text-muted">
            {t('limits', { max, megabytes: PHOTO_LIMITS.bytes / 2 ** 20 })}
          </span>
          {/* Covers the box, so that the browser itself takes dropped files. */}
          <input
            type="file"
            multiple
            accept={ACCEPTED}
            className="absolute inset-0 size-full cursor-pointer opacity-0"
            onChange={({ target }) => {
              add(Array.from(target.files ?? []));
              target.value = '';
            }}
          />
        </label>
      )}
      <FieldError message={fieldState.error?.message} />
    </div>
  );
}
