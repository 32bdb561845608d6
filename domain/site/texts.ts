/** What an admin can write for the site: two pages, and the business details in the footer. */
export const siteTextNames = ['privacy', 'refunds', 'footer'] as const;
export type SiteTextName = (typeof siteTextNames)[number];

export const siteTextLimits: Record<SiteTextName, number> = {
  privacy: 30_000,
  refunds: 30_000,
  footer: 1000,
};
