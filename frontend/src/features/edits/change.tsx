import { diffWordsWithSpace } from 'diff';
import { type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';

/** Past this many changed words a text is as good as new, and comparing it would only be slow. */
const MOST_WORDS = 300;

interface ChangeProps<Value> {
  label: string;
  before: Value;
  after: Value;
}

/** One field, before and after, side by side where there is room. */
export function Change({ label, before, after }: ChangeProps<ReactNode>): ReactNode {
  const { t } = useTranslation('edits');
  const side = (name: string, content: ReactNode): ReactNode => (
    <div className="min-w-0 rounded-xl bg-sunken px-3.5 py-2.5 whitespace-pre-line">
      <p className="text-xs font-semibold text-muted">{name}</p>
      {content ?? <p className="text-muted italic">{t('nothing')}</p>}
    </div>
  );
  return (
    <div
      role="group"
      aria-label={label}
      className="grid grid-cols-1 gap-2 md:grid-cols-[8rem_1fr_1fr]"
    >
      <p className="text-sm font-semibold md:pt-2.5">{label}</p>
      {side(t('before'), before)}
      {side(t('after'), after)}
    </div>
  );
}

/** Marks the words that went and those that came. */
export function TextChange({ label, before, after }: ChangeProps<string>): ReactNode {
  const parts = useMemo(
    () =>
      diffWordsWithSpace(before, after, { maxEditLength: MOST_WORDS }) ?? [
        { value: before, removed: true, added: false },
        { value: after, removed: false, added: true },
      ],
    [before, after],
  );
  const marked = (other: 'added' | 'removed'): ReactNode => (
    <p>
      {parts.map((part, index) => {
        if (part[other]) return null;
        if (part.removed)
          return (
            <del key={index} className="bg-danger-tint text-danger">
              {part.value}
            </del>
          );
        if (part.added)
          return (
            <ins key={index} className="bg-accent/25 font-semibold no-underline">
              {part.value}
            </ins>
          );
        return <span key={index}>{part.value}</span>;
      })}
    </p>
  );
  return (
    <Change
      label={label}
      before={before ? marked('added') : null}
      after={after ? marked('removed') : null}
    />
  );
}
