import {
  ArrowUpRight,
  AtSign,
  Briefcase,
  Camera,
  CodeXml,
  Globe,
  type LucideIcon,
  Users,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Network, SocialLink } from './social-links';

const ICONS: Record<Network, LucideIcon> = {
  website: Globe,
  instagram: Camera,
  twitter: AtSign,
  linkedin: Briefcase,
  facebook: Users,
  github: CodeXml,
};

export function LinkList({ links }: { links: SocialLink[] }): ReactNode {
  const { t } = useTranslation('profile');
  return (
    <ul className="-mx-3 grid grid-cols-1 gap-1">
      {links.map(({ network, text, href }) => {
        const Icon = ICONS[network];
        return (
          <li key={network}>
            <a
              href={href}
              target="_blank"
              rel="noopener noreferrer nofollow ugc"
              className="flex items-center gap-3.5 rounded-2xl px-3 py-2 transition hover:bg-sunken"
            >
              <Icon className="text-muted" />
              <span className="grid min-w-0 flex-1">
                <span className="font-semibold">{t(`networks.${network}`)}</span>
                <span translate="no" className="truncate text-sm text-link">
                  {text}
                </span>
              </span>
              <ArrowUpRight className="text-muted" />
            </a>
          </li>
        );
      })}
    </ul>
  );
}
