import {
  FileText,
  House,
  Library,
  MessageCircle,
  Plus,
  Settings,
  UserPlus,
  Users,
  Wallet,
  type LucideIcon,
} from 'lucide-react';
import type { Resources } from '#app/locales/resources.ts';

export interface ShellLink {
  to: string;
  label: keyof Resources['common']['nav'];
  icon: LucideIcon;
}

/** In the header, and in the menu on narrow screens. */
export const mainLinks: readonly ShellLink[] = [
  { to: '/', label: 'home', icon: House },
  { to: '/characters', label: 'characters', icon: Users },
  { to: '/chat', label: 'chat', icon: MessageCircle },
  { to: '/character/create?new=true', label: 'create', icon: Plus },
];

export const memberLinks: readonly ShellLink[] = [
  { to: '/my-characters', label: 'myCharacters', icon: Library },
  { to: '/wallet', label: 'wallet', icon: Wallet },
  { to: '/settings', label: 'settings', icon: Settings },
];

export const guestLinks: readonly ShellLink[] = [{ to: '/signup', label: 'signup', icon: UserPlus }];

export const footerLinks: readonly ShellLink[] = [{ to: '/terms', label: 'terms', icon: FileText }];
