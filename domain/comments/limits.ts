export const commentLimits = { content: 1000, perMinute: 10 } as const;
