import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useJoin } from '../../components/member/use-join';
import { Button } from '../../components/ui/button';

export function JoinButton({ tone = 'primary' }: { tone?: 'primary' | 'outline' }): ReactNode {
  const { t } = useTranslation('membership');
  const { join, busy } = useJoin();
  return (
    <Button large tone={tone} busy={busy} onClick={join}>
      {t('join')}
    </Button>
  );
}
