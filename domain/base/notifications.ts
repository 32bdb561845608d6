export const notificationTypes = ['system', 'announcement', 'update', 'other'] as const;
export type NotificationType = (typeof notificationTypes)[number];

export const announcementLimits = { title: { min: 1, max: 80 }, message: { min: 1, max: 1000 } } as const;
