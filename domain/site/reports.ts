export const reportLimits = { text: { max: 1000 }, screenshotMegabytes: 5 } as const;

export const contentKinds = ['character', 'novel', 'episode', 'comment', 'profile', 'tip'] as const;
export type ContentKind = (typeof contentKinds)[number];

export const reportReasons = ['sexual', 'minors', 'abuse', 'copyright', 'privacy', 'spam', 'other'] as const;

export const hiddenReasonLimits = { min: 1, max: 200 } as const;
