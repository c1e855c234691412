import { isStaff, type UserView } from '@coldspot/contracts';
import {
  CalendarDays,
  Compass,
  HandHeart,
  Heart,
  MapPinPlus,
  Menu,
  MessagesSquare,
  ShieldCheck,
  UserRound,
  Users,
  Waves,
  X,
} from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { NavLink, useMatch } from 'react-router-dom';
import { Logo } from '../components/brand/logo';
import { Avatar } from '../components/ui/avatar';
import { ButtonLink, IconButton } from '../components/ui/button';
import { SignOutButton } from '../features/auth/sign-out-button';
import { InboxBell } from '../features/notifications/inbox-bell';
import { classNames } from '../lib/class-names';
import { useSignInLinks } from '../lib/session';

const isMember = (user: UserView): boolean => user.isCommunityMember;

const LINKS = [
  { to: '/', label: 'explore', icon: Compass, needs: null },
  { to: '/dips', label: 'dips', icon: CalendarDays, needs: null },
  { to: '/chat', label: 'chat', icon: MessagesSquare, needs: null },
  { to: '/community', label: 'community', icon: Users, needs: null },
  { to: '/favorites', label: 'favorites', icon: Heart, needs: null },
  { to: '/plunges', label: 'plunges', icon: Waves, needs: null },
  { to: '/profile', label: 'profile', icon: UserRound, needs: null },
  { to: '/add-location', label: 'addLocation', icon: MapPinPlus, needs: isMember },
  { to: '/subscribe', label: 'membership', icon: HandHeart, needs: null },
  { to: '/admin', label: 'admin', icon: ShieldCheck, needs: isStaff },
] as const;

function Navigation({ user }: { user: UserView }): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const name = user.firstName ?? user.email;
  return (
    <nav
      aria-label={t('nav.label')}
      className="flex min-w-0 flex-1 justify-end"
      onKeyDown={({ key }) => {
        if (key === 'Escape') setOpen(false);
      }}
    >
      <IconButton
        icon={open ? X : Menu}
        label={t('nav.menu')}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        className="-mr-2 text-xl xl:hidden"
      />
      <div
        className={classNames(
          'min-w-0 flex-1 justify-between gap-4 max-xl:absolute max-xl:inset-x-0 max-xl:top-full max-xl:max-h-screenful max-xl:overflow-y-auto max-xl:flex-col max-xl:rounded-b-3xl max-xl:bg-navy max-xl:p-4 max-xl:shadow-float xl:flex xl:items-center',
          open ? 'flex' : 'hidden',
        )}
      >
        <ul className="flex shrink-0 max-xl:flex-col max-xl:gap-1 wide:gap-1">
          {LINKS.filter(({ needs }) => !needs || needs(user)).map(({ to, label, icon: Icon }) => (
            <li key={to}>
              <NavLink
                to={to}
                onClick={() => setOpen(false)}
                className="flex min-h-11 items-center gap-2 rounded-full px-4 font-semibold whitespace-nowrap text-muted hover:text-ink aria-[current=page]:bg-sunken aria-[current=page]:text-accent xl:min-w-13 xl:flex-col xl:gap-0.5 xl:rounded-2xl xl:px-2 xl:py-1.5 xl:text-[0.8125rem] wide:px-3"
              >
                <Icon className="xl:text-base" />
                {t(`nav.${label}`)}
              </NavLink>
            </li>
          ))}
        </ul>
        <div className="flex min-w-0 items-center gap-2.5 max-xl:border-t max-xl:pt-4">
          <Avatar name={user.firstName ? user.displayName : name} photo={user.profileImageUrl} />
          <span className="min-w-0 flex-1 truncate font-semibold xl:max-w-48 wide:mr-2">
            {name}
          </span>
          <SignOutButton userId={user.id} />
        </div>
      </div>
      <div className="shrink-0 self-center max-xl:order-first xl:-mr-2 xl:ml-1">
        <InboxBell />
      </div>
    </nav>
  );
}

function VisitorActions(): ReactNode {
  const { t } = useTranslation();
  const { signIn } = useSignInLinks();
  if (useMatch('/login')) return null;
  return (
    <ButtonLink reloadDocument to={signIn} className="ml-auto">
      {t('signIn')}
    </ButtonLink>
  );
}

/** `user` is undefined until it is known. */
export function TopBar({ user }: { user: UserView | null | undefined }): ReactNode {
  return (
    <header className="night sticky top-0 z-30 bg-navy">
      <div className="page-width flex h-16 items-center gap-5 wide:gap-8">
        <Logo />
        {user && <Navigation user={user} />}
        {user === null && <VisitorActions />}
      </div>
    </header>
  );
}
