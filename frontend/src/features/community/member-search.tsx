import { PROFILE_LIMITS } from '@coldspot/contracts';
import { Search, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '../../components/ui/button';

interface MemberSearchProps {
  value: string;
  onChange: (text: string) => void;
}

export function MemberSearch({ value, onChange }: MemberSearchProps): ReactNode {
  const { t } = useTranslation('community');
  return (
    <div
      role="search"
      className="relative flex h-14 items-center rounded-full border border-edge bg-surface pr-1.5 shadow-card outline-link has-[input:focus-visible]:outline-3"
    >
      <Search className="pointer-events-none absolute left-5 text-muted" />
      <input
        type="search"
        aria-label={t('search.label')}
        placeholder={t('search.label')}
        value={value}
        maxLength={PROFILE_LIMITS.search}
        onChange={(event) => onChange(event.target.value)}
        className="h-full min-w-0 flex-1 pl-12 outline-none placeholder:text-muted [&::-webkit-search-cancel-button]:hidden"
      />
      {value && <IconButton icon={X} label={t('search.clear')} onClick={() => onChange('')} />}
    </div>
  );
}
