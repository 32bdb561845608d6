export const roomMessageLimits = { min: 1, max: 1000 } as const;

export const commentLimits = { content: 1000, perMinute: 10 } as const;
