import type { Resources } from '#app/locales/resources.ts';
import { hasRole, type Rights } from '#domain/roles.ts';

interface AdminSection {
  to: string;
  label: keyof Resources['admin']['sections'];
  forModerators?: boolean;
}

const sections: readonly AdminSection[] = [
  { to: '/admin/overview', label: 'overview' },
  { to: '/admin/members', label: 'members' },
  { to: '/admin/content-reports', label: 'contentReports', forModerators: true },
  { to: '/admin/pictures', label: 'pictures', forModerators: true },
  { to: '/admin/characters', label: 'characters', forModerators: true },
  { to: '/admin/novels', label: 'novels', forModerators: true },
  { to: '/admin/error-reports', label: 'errorReports', forModerators: true },
  { to: '/admin/orders', label: 'orders' },
  { to: '/admin/episode-sales', label: 'episodeSales' },
  { to: '/admin/settlements', label: 'settlements' },
  { to: '/admin/grants', label: 'grants' },
  { to: '/admin/coupons', label: 'coupons' },
  { to: '/admin/packages', label: 'packages' },
  { to: '/admin/special-packages', label: 'specialPackages' },
  { to: '/admin/plans', label: 'plans' },
  { to: '/admin/prices', label: 'prices' },
  { to: '/admin/tiers', label: 'tiers' },
  { to: '/admin/shelves', label: 'shelves' },
  { to: '/admin/announcements', label: 'announcements' },
  { to: '/admin/rewards', label: 'rewards' },
  { to: '/admin/allow-list', label: 'allowList' },
  { to: '/admin/texts', label: 'texts' },
  { to: '/admin/health', label: 'health' },
  { to: '/admin/log', label: 'log' },
];

export function sectionsFor(viewer: Rights | null): AdminSection[] {
  return sections.filter(
    ({ forModerators }) => viewer && hasRole(viewer, forModerators ? 'moderator' : 'admin'),
  );
}
