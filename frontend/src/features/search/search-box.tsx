import { lengthOf, SEARCH_LENGTH } from '@coldspot/contracts';
import { ArrowRight, Search, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '../../components/ui/button';

interface SearchBoxProps {
  label: string;
  value: string;
  /** Shown under the box. */
  notice?: string;
  onChange: (text: string) => void;
  onSubmit: () => void;
}

export function SearchBox({ label, value, notice, onChange, onSubmit }: SearchBoxProps): ReactNode {
  const { t } = useTranslation('search');
  const length = lengthOf(value.trim());
  const hint =
    length > 0 && length < SEARCH_LENGTH.min ? t('tooShort', { min: SEARCH_LENGTH.min }) : notice;
  return (
    <form
      role="search"
      className="relative flex h-14 items-center rounded-full bg-surface pr-1.5 text-ink shadow-float ring-1 ring-edge/40 outline-accent has-[input:focus-visible]:outline-3"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      <Search className="absolute left-5 text-muted" />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        value={value}
        maxLength={SEARCH_LENGTH.max}
        onChange={(event) => onChange(event.target.value)}
        className="h-full min-w-0 flex-1 pl-12 outline-none placeholder:text-muted [&::-webkit-search-cancel-button]:hidden"
      />
      {value && <IconButton icon={X} label={t('clear')} onClick={() => onChange('')} />}
      <button
        type="submit"
        aria-label={t('submit')}
        className="grid size-11 shrink-0 place-items-center rounded-full bg-accent text-navy hover:brightness-110"
      >
        <ArrowRight />
      </button>
      <p
        role="status"
        className="absolute top-full left-4 z-20 mt-1.5 rounded-lg bg-navy text-sm font-medium text-white not-empty:px-3 not-empty:py-1.5"
      >
        {hint}
      </p>
    </form>
  );
}
