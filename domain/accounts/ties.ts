/** A member follows at most `most` others, and mutes or blocks as many. */
export const tieLimits = { most: 1000, perMinute: 30 } as const;

/** A block is a mute that also keeps the other member away. */
export const muteLevels = ['none', 'mute', 'block'] as const;
export type MuteLevel = (typeof muteLevels)[number];
