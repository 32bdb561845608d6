/** What an admin can write for the site: its policies, and the business details in the footer. */
export const policyNames = ['privacy', 'overseas', 'marketing', 'terms', 'refunds', 'youth'] as const;
export const siteTextNames = [...policyNames, 'footer'] as const;
export type SiteTextName = (typeof siteTextNames)[number];

export const siteTextLimits = { policy: 30_000, footer: 1000 };

/** The default terms, which are in `terms.json`. */
export const termsArticles = ['alpha', 'account', 'content', 'money', 'conduct'] as const;
