export const roomMessageLimits = { min: 1, max: 1000 } as const;
