export const reportLimits = { text: { max: 1000 }, screenshotMegabytes: 5 } as const;
