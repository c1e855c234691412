import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import logo from '../../assets/logo.svg';

export function Logo(): ReactNode {
  const { t } = useTranslation();
  return (
    <Link
      to="/"
      translate="no"
      className="inline-flex min-h-11 shrink-0 items-center gap-1.5 font-display text-2xl font-bold tracking-tight"
    >
      <img src={logo} alt="" className="size-9" />
      {t('name')}
    </Link>
  );
}
