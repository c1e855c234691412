import { HandHeart } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../ui/button';
import { useJoin } from './use-join';

interface JoinInPlaceProps {
  tone?: 'primary' | 'outline';
  children: ReactNode;
}

/** Stands in for a members' button. Joining is free, so it needs no trip to another page. */
export function JoinInPlace({ tone, children }: JoinInPlaceProps): ReactNode {
  const { join, busy } = useJoin();
  return (
    <Button tone={tone} icon={HandHeart} busy={busy} onClick={join}>
      {children}
    </Button>
  );
}
