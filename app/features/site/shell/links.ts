import {
  BookMarked,
  BookOpen,
  ChartLine,
  Crown,
  Feather,
  FileText,
  HandCoins,
  House,
  Library,
  MessageCircle,
  MessagesSquare,
  Plus,
  ReceiptText,
  Settings,
  ShieldCheck,
  Sparkles,
  Store,
  UserPlus,
  UserRound,
  Users,
  Wallet,
  type LucideIcon,
} from 'lucide-react';
import type { Resources } from '#app/locales/resources.ts';
import type { Role } from '#domain/roles.ts';

export interface ShellLink {
  to: string;
  label: keyof Resources['common']['nav'];
  icon: LucideIcon;
  /** Shown only to those who have this role. */
  role?: Role;
}

const sections: readonly ShellLink[] = [
  { to: '/', label: 'home', icon: House },
  { to: '/characters', label: 'characters', icon: Users },
  { to: '/chat', label: 'chat', icon: MessageCircle },
  { to: '/novels', label: 'novels', icon: BookOpen },
];

/** In the header, and in the menu on narrow screens. */
export const mainLinks: readonly ShellLink[] = [
  ...sections,
  { to: '/character/create?new=true', label: 'create', icon: Plus },
];

export const tabLinks: readonly ShellLink[] = [...sections, { to: '/profile', label: 'me', icon: UserRound }];

export const memberLinks: readonly ShellLink[] = [
  { to: '/profile', label: 'profile', icon: UserRound },
  { to: '/my-characters', label: 'myCharacters', icon: Library },
  { to: '/author/novels', label: 'myNovels', icon: Feather },
  { to: '/ai-novel', label: 'aiNovel', icon: Sparkles },
  { to: '/my-library', label: 'myLibrary', icon: BookMarked },
  { to: '/wallet', label: 'wallet', icon: Wallet },
  { to: '/shop', label: 'shop', icon: Store },
  { to: '/subscription', label: 'subscription', icon: Crown },
  { to: '/payment-history', label: 'paymentHistory', icon: ReceiptText },
  { to: '/author/dashboard', label: 'authorDashboard', icon: ChartLine },
  { to: '/author/settlements', label: 'settlements', icon: HandCoins },
  { to: '/author/chat', label: 'authorChat', icon: MessagesSquare },
  { to: '/settings', label: 'settings', icon: Settings },
  { to: '/support', label: 'support', icon: MessagesSquare },
  { to: '/admin', label: 'admin', icon: ShieldCheck, role: 'moderator' },
];

export const guestLinks: readonly ShellLink[] = [{ to: '/signup', label: 'signup', icon: UserPlus }];

export const footerLinks: readonly ShellLink[] = [
  { to: '/subscription', label: 'subscription', icon: Crown },
  { to: '/support', label: 'support', icon: MessagesSquare },
  { to: '/terms', label: 'terms', icon: FileText },
  { to: '/privacy', label: 'privacy', icon: FileText },
  { to: '/youth-policy', label: 'youthPolicy', icon: FileText },
  { to: '/refunds', label: 'refunds', icon: FileText },
];
