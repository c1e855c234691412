import type { Point } from '@coldspot/contracts';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { toastFailure } from './toast';

export function useMyPosition(onFound: (point: Point) => void): {
  locate: () => void;
  locating: boolean;
} {
  const { t } = useTranslation();
  const [locating, setLocating] = useState(false);
  const locate = (): void => {
    setLocating(true);
    navigator.geolocation.getCurrentPosition(
      ({ coords: { latitude, longitude } }) => {
        setLocating(false);
        onFound({ latitude, longitude });
      },
      (error) => {
        setLocating(false);
        const denied = error.code === error.PERMISSION_DENIED;
        toastFailure(t('position.failed'), t(denied ? 'position.denied' : 'position.unavailable'));
      },
      { enableHighAccuracy: true, timeout: 15_000, maximumAge: 30_000 },
    );
  };
  return { locate, locating };
}
