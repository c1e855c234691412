import { startTransition, useEffect, useState } from 'react';

/**
 * False until the component has been painted once. What it holds back is then fetched and drawn
 * without delaying that paint, and in slices that leave the page responsive.
 */
export function useAfterPaint(): boolean {
  const [isPainted, setPainted] = useState(false);
  useEffect(() => {
    const release = (): void => startTransition(() => setPainted(true));
    // A frame's callback runs before its paint. A hidden tab has no frames.
    let timer = document.hidden ? setTimeout(release) : undefined;
    const frame = requestAnimationFrame(() => (timer = setTimeout(release)));
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, []);
  return isPainted;
}
