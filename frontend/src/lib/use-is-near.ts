import { type RefObject, useEffect, useState } from 'react';

/** True from when the element comes near the view, or a key is pressed: Tab would jump over it. */
export function useIsNear(element: RefObject<Element | null>, isWatching: boolean): boolean {
  const [isNear, setNear] = useState(!isWatching);
  useEffect(() => {
    if (isNear || !element.current) return;
    const arrive = (): void => setNear(true);
    const observer = new IntersectionObserver(
      (entries) => {
        if (entries.some(({ isIntersecting }) => isIntersecting)) arrive();
      },
      { rootMargin: '100px' },
    );
    observer.observe(element.current);
    addEventListener('keydown', arrive);
    return () => {
      observer.disconnect();
      removeEventListener('keydown', arrive);
    };
  }, [element, isNear]);
  return isNear;
}
