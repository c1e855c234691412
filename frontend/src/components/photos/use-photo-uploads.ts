import { ApiError, PHOTO_LIMITS, uploadErrors } from '@coldspot/contracts';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { uploadFile } from '../../lib/api/upload';
import { toastFailure } from '../../lib/toast';

export const UPLOAD_KEY = ['upload'];

export interface Upload {
  file: File;
  progress: number;
  failure?: { message: string; canRetry: boolean };
}

interface PhotoUploads {
  /** Those under way and those that failed. */
  uploads: Upload[];
  start: (files: File[]) => void;
  dismiss: (file: File) => void;
}

export function usePhotoUploads(onStored: (path: string) => void): PhotoUploads {
  const { t } = useTranslation('photos');
  const [uploads, setUploads] = useState<Upload[]>([]);
  const dismiss = (file: File): void => setUploads((all) => all.filter((one) => one.file !== file));
  const update = (file: File, change: Partial<Upload>): void =>
    setUploads((all) => all.map((one) => (one.file === file ? { ...one, ...change } : one)));

  const { mutate } = useMutation({
    mutationKey: UPLOAD_KEY,
    // One at a time keeps the chosen order, and on a weak signal gets the first one through.
    scope: { id: 'photos' },
    mutationFn: async (files: File[]) => {
      let failed = 0;
      for (const file of files) {
        try {
          if (file.size > PHOTO_LIMITS.bytes) throw uploadErrors.photo_too_large();
          onStored(await uploadFile(file, (progress) => update(file, { progress })));
          dismiss(file);
        } catch (error) {
          if (!(error instanceof ApiError)) throw error;
          const canRetry = ![413, 415, 422].includes(error.status);
          update(file, { failure: { message: error.message, canRetry } });
          failed++;
        }
      }
      if (failed > 0) toastFailure(t('someFailed'), t('failedCount', { count: failed }));
    },
    onError: () => toastFailure(t('uploadError'), t('processingError')),
  });

  const start = (files: File[]): void => {
    files.forEach(dismiss);
    setUploads((all) => [...all, ...files.map((file) => ({ file, progress: 0 }))]);
    mutate(files);
  };
  return { uploads, start, dismiss };
}
