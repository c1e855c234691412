import { preferences, type PreferenceView } from '@coldspot/contracts';
import { useIsFetching, useQueryClient } from '@tanstack/react-query';
import { BellRing } from 'lucide-react';
import { type ReactNode, type RefObject, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { Badge } from '../../components/ui/badge';
import { Card } from '../../components/ui/card';
import { FailedState } from '../../components/ui/states';
import { callQuery, useCall, useCallMutation } from '../../lib/api/hooks';
import { toastFailure } from '../../lib/toast';

function Choice({ preference }: { preference: PreferenceView }): ReactNode {
  const { t } = useTranslation('notifications');
  const client = useQueryClient();
  const { topic, mail, optional } = preference;
  const set = useCallMutation(preferences.set, {
    onSuccess: (saved) =>
      client.setQueryData<PreferenceView[]>(callQuery(preferences.list, {}).queryKey, (all) =>
        all?.map((each) => (each.topic === topic ? saved : each)),
      ),
    onError: (error) => toastFailure(t('preferences.saveFailed'), error),
  });
  return (
    <label className="flex min-h-11 gap-3 py-2 has-enabled:cursor-pointer">
      <input
        type="checkbox"
        checked={set.isPending ? set.variables.mail : mail}
        disabled={!optional}
        onChange={({ target }) => {
          // One at a time, so that two quick taps cannot be saved in the wrong order.
          if (!set.isPending) set.mutate({ topic, mail: target.checked });
        }}
        className="mt-0.5 size-5 shrink-0 accent-link"
      />
      <span className="min-w-0">
        <span className="flex flex-wrap items-center gap-x-2 font-medium">
          <span>{t(`topics.${topic}.title`)}</span>
          {!optional && <Badge>{t('preferences.always')}</Badge>}
        </span>
        <span className="block text-sm text-muted">{t(`topics.${topic}.text`)}</span>
      </span>
    </label>
  );
}

/** Scrolls to an element that the address names, once what loads above it has taken its room. */
function useArrival(anchor: string): RefObject<HTMLDivElement | null> {
  const target = useRef<HTMLDivElement>(null);
  const arrivedFor = useRef<string>(null);
  const { hash, key } = useLocation();
  const isLoading = useIsFetching({ predicate: ({ state }) => state.data === undefined }) > 0;
  const isDue = hash === anchor && !isLoading;
  useEffect(() => {
    if (!isDue || arrivedFor.current === key) return;
    // After the shell, which starts each new page at its top.
    const frame = requestAnimationFrame(() => {
      arrivedFor.current = key;
      target.current?.scrollIntoView();
    });
    return () => cancelAnimationFrame(frame);
  }, [isDue, key]);
  return target;
}

export function MailPreferences(): ReactNode {
  const { t } = useTranslation(['notifications', 'app']);
  const query = useCall(preferences.list, {});
  const card = useArrival('#email-preferences');
  return (
    <div ref={card} className="grid scroll-mt-20 grid-cols-1">
      <Card icon={BellRing} title={t('preferences.title')}>
        <p className="text-muted">{t('preferences.intro')}</p>
        {query.isPending && (
          <div role="status" aria-label={t('app:loading')} className="skeleton h-90" />
        )}
        {query.isLoadingError && <FailedState title={t('preferences.failed')} query={query} />}
        {query.data && (
          <div>
            {query.data.map((each) => (
              <Choice key={each.topic} preference={each} />
            ))}
          </div>
        )}
      </Card>
    </div>
  );
}
