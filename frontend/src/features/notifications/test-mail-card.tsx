import type { UserView } from '@coldspot/contracts';
import { MailCheck, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/ui/button';
import { Card } from '../../components/ui/card';
import { useTestMail } from './use-test-mail';

export function TestMailCard({ user: { email, firstName } }: { user: UserView }): ReactNode {
  const { t } = useTranslation('notifications');
  const send = useTestMail();
  return (
    <Card icon={MailCheck} title={t('test.title')}>
      <p className="text-muted">{t('test.intro', { email })}</p>
      <Button
        icon={Send}
        busy={send.isPending}
        onClick={() => send.mutate({ email, firstName })}
        className="sm:justify-self-start"
      >
        {t('test.send')}
      </Button>
    </Card>
  );
}
