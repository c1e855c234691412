import { PHOTO_LIMITS, VIDEO_LIMITS } from '@coldspot/contracts';

export type MediaKind = 'photo' | 'video';

export const LIMITS = { photo: PHOTO_LIMITS, video: VIDEO_LIMITS };

/** Some systems know no type for these endings, and would grey the files out. */
export const FILE_TYPES = {
  photo: ['image/*', '.heic', '.heif'],
  video: ['video/*', '.mov', '.mp4', '.webm'],
};
