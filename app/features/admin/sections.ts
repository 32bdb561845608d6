import type { Resources } from '#app/locales/resources.ts';

export interface AdminSection {
  to: string;
  label: keyof Resources['admin']['sections'];
}

export const adminSections: readonly AdminSection[] = [
  { to: '/admin/members', label: 'members' },
  { to: '/admin/orders', label: 'orders' },
  { to: '/admin/episode-sales', label: 'episodeSales' },
  { to: '/admin/grants', label: 'grants' },
  { to: '/admin/coupons', label: 'coupons' },
  { to: '/admin/packages', label: 'packages' },
  { to: '/admin/special-packages', label: 'specialPackages' },
  { to: '/admin/plans', label: 'plans' },
  { to: '/admin/prices', label: 'prices' },
];
