import type { Resources } from '#app/locales/resources.ts';

export interface AdminSection {
  to: string;
  label: keyof Resources['admin']['sections'];
}

export const adminSections: readonly AdminSection[] = [{ to: '/admin/members', label: 'members' }];
