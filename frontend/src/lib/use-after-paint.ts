import { useDeferredValue } from 'react';
import { sharedValue, useSharedValue } from './shared-value';

const PICTURE_WAIT_MS = 1500;

const isPainted = sharedValue(false);

function nextPaint(): Promise<void> {
  return new Promise((resolve) => {
    // A hidden tab has no frames. A frame's callback runs before its paint.
    if (document.hidden) resolve();
    else requestAnimationFrame(() => setTimeout(resolve));
  });
}

/** Call it once the first page is rendered. Its leading picture is given a head start too. */
export async function announceFirstPaint(): Promise<void> {
  await nextPaint();
  const pictures = document.querySelectorAll<HTMLImageElement>('img[fetchpriority=high]');
  await Promise.race([
    Promise.allSettled(Array.from(pictures, (picture) => picture.decode())),
    new Promise((resolve) => setTimeout(resolve, PICTURE_WAIT_MS)),
  ]);
  await nextPaint();
  isPainted.set(true);
}

/**
 * False until the first page has been painted. What it holds back is then fetched and drawn
 * without delaying that paint, and in slices that leave the page responsive.
 */
export const useAfterPaint = (): boolean => useDeferredValue(useSharedValue(isPainted));
