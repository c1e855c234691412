import { PHOTO_LIMITS, uploadErrors } from '@coldspot/contracts';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { newKey } from '../../lib/api/idempotency';
import { type HeldPhoto, withDatabase } from '../../lib/offline/database';
import { shrinkPhoto } from '../../lib/shrink-photo';
import { toastFailure } from '../../lib/toast';

export interface HeldPhotos {
  photos: HeldPhoto[];
  isBusy: boolean;
  add: (files: File[]) => Promise<void>;
  keepOnly: (photos: HeldPhoto[]) => Promise<void>;
}

/** The photos of a draft that were chosen with no network. Like the draft, they survive a reload. */
export function useHeldPhotos(userId: string): HeldPhotos {
  const { t } = useTranslation('offline');
  const client = useQueryClient();
  const [isShrinking, setShrinking] = useState(false);
  const queryKey = ['device', 'draftPhotos', userId];
  const { data: photos = [] } = useQuery({
    queryKey,
    queryFn: async () => (await withDatabase((db) => db.get('draftPhotos', userId))) ?? [],
  });

  const keepOnly = async (kept: HeldPhoto[]): Promise<void> => {
    try {
      await withDatabase((db) => db.put('draftPhotos', kept, userId));
      client.setQueryData(queryKey, kept);
    } catch {
      toastFailure(t('noRoom'));
    }
  };

  const add = async (files: File[]): Promise<void> => {
    setShrinking(true);
    const added: HeldPhoto[] = [];
    for (const file of files) {
      const blob = await shrinkPhoto(file);
      const isPhoto = file.type.startsWith('image/') || /\.hei[cf]$/i.test(file.name);
      if (!isPhoto || blob.size === 0) toastFailure(file.name, t('photos.notOne'));
      else if (blob.size > PHOTO_LIMITS.bytes)
        toastFailure(file.name, uploadErrors.photo_too_large());
      else added.push({ id: newKey(), blob });
    }
    await keepOnly([...(client.getQueryData<HeldPhoto[]>(queryKey) ?? []), ...added]);
    setShrinking(false);
  };

  return { photos, isBusy: isShrinking, add, keepOnly };
}
