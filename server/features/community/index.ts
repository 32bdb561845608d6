export { hasNewMessages, mayEnter as mayEnterRoom, roomTopic } from './author-room/room.ts';
export { hasPublicWork } from './audience/creator.ts';
export { findComment, findSubject } from './comments/subject.ts';
export { rankWorks } from './discovery/schedule.ts';
