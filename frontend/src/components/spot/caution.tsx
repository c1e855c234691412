import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

/** The small print that ends a spot's or a dip's dialog. */
export function Caution({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className="flex gap-2.5 border-t pt-4 text-sm text-muted">
      <TriangleAlert className="mt-0.5 text-caution" />
      <span>{children}</span>
    </p>
  );
}
