export const notificationTypes = ['system', 'announcement', 'update', 'other'] as const;
export type NotificationType = (typeof notificationTypes)[number];

export const announcementLimits = { title: { min: 1, max: 80 }, message: { min: 1, max: 1000 } } as const;

/** What a member can be told by push, each with its own switch. */
export const pushTopics = ['episodes', 'creators', 'replies', 'work'] as const;
export type PushTopic = (typeof pushTopics)[number];
