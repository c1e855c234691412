import { PHOTO_LIMITS, VIDEO_LIMITS } from '@coldspot/contracts';

export type MediaKind = 'photo' | 'video';

export const LIMITS = { photo: PHOTO_LIMITS, video: VIDEO_LIMITS };
