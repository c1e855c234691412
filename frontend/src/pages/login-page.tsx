import { sameSitePath } from '@coldspot/contracts';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate } from 'react-router-dom';
import { CardPage } from '../components/ui/page';
import { RegisterForm } from '../features/auth/register-form';
import { SignInForm } from '../features/auth/sign-in-form';
import { useUser } from '../lib/session';
import { useUrlParam } from '../lib/url-state';

export function LoginPage(): ReactNode {
  const { t } = useTranslation(['auth', 'app']);
  const user = useUser();
  const [returnTo] = useUrlParam('returnTo');
  const [mode, setMode] = useUrlParam('mode');
  if (user) return <Navigate to={sameSitePath(returnTo)} replace />;

  const isNew = mode === 'register';
  const modes = [
    { value: null, label: t('app:signIn'), chosen: !isNew },
    { value: 'register', label: t('register.action'), chosen: isNew },
  ];
  return (
    <CardPage
      title={t(isNew ? 'register.title' : 'signIn.title')}
      intro={t(isNew ? 'register.intro' : 'signIn.intro')}
    >
      <div className="grid grid-cols-2 rounded-full bg-sunken p-1">
        {modes.map(({ value, label, chosen }) => (
          <button
            key={label}
            type="button"
            aria-pressed={chosen}
            onClick={() => setMode(value)}
            className="min-h-11 rounded-full font-semibold text-muted aria-pressed:bg-surface aria-pressed:text-ink aria-pressed:inset-ring-2 aria-pressed:inset-ring-link"
          >
            {label}
          </button>
        ))}
      </div>
      {isNew ? <RegisterForm /> : <SignInForm />}
      <div className="-mb-3 border-t pt-2 text-center">
        <Link to="/" className="text-action text-sm">
          <ArrowLeft />
          {t('app:backHome')}
        </Link>
      </div>
    </CardPage>
  );
}
