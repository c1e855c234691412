import { ChevronDown } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { classNames } from '../../lib/class-names';

interface SelectProps {
  label: string;
  value: string;
  options: (readonly [value: string | number | boolean, label: string])[];
  onChange: (value: string) => void;
  className?: string;
}

/** A choice that applies at once, outside a form. */
export function Select({ label, value, options, onChange, className }: SelectProps): ReactNode {
  const id = useId();
  return (
    <div className={classNames('grid min-w-0 content-end gap-1', className)}>
      <label htmlFor={id} className="text-xs font-semibold text-muted">
        {label}
      </label>
      <div className="relative flex items-center">
        <select
          id={id}
          value={value}
          onChange={({ target }) => onChange(target.value)}
          className="min-h-11 w-full appearance-none truncate rounded-xl border border-edge bg-surface pr-9 pl-3.5 font-medium disabled:opacity-70"
        >
          {options.map(([each, text]) => (
            <option key={String(each)} value={String(each)}>
              {text}
            </option>
          ))}
        </select>
        <ChevronDown className="pointer-events-none absolute right-3 text-muted" />
      </div>
    </div>
  );
}
