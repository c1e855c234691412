import { spots } from '@coldspot/contracts';
import { onlineManager, useQueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Unsent } from '../../lib/offline/database';
import { deliverAll } from '../../lib/offline/deliver';
import { unsentOf, watchOutbox } from '../../lib/offline/outbox';
import { toast } from '../../lib/toast';

const RETRY_MS = 30_000;

/** What this account has not yet sent. It is sent at every chance, for as long as this is used. */
export function useOutbox(userId: string): Unsent[] {
  const { t } = useTranslation('offline');
  const client = useQueryClient();
  const [items, setItems] = useState<Unsent[]>([]);
  const announce = useEffectEvent((count: number) => toast(t('sent', { count })));

  useEffect(() => {
    let rounds = 0;
    let known = 0;
    const deliver = (): void => {
      // One under way, and one more for whatever has changed since that began.
      if (rounds >= 2) return;
      rounds++;
      void deliverAll(userId)
        .then((count) => count > 0 && announce(count))
        .finally(() => rounds--);
    };
    const retry = (): void => {
      if (known > 0) deliver();
    };
    const refresh = (): void =>
      void unsentOf(userId).then((unsent) => {
        // In every tab, whichever of them did the sending.
        if (unsent.length < known) void client.invalidateQueries({ queryKey: [spots.get.owner] });
        known = unsent.length;
        setItems(unsent);
        retry();
      });

    const stops = [watchOutbox(refresh), onlineManager.subscribe(retry)];
    const timer = setInterval(retry, RETRY_MS);
    document.addEventListener('visibilitychange', refresh);
    refresh();
    return () => {
      stops.forEach((stop) => stop());
      clearInterval(timer);
      document.removeEventListener('visibilitychange', refresh);
    };
  }, [client, userId]);

  return items;
}
