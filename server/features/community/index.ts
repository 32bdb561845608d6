export { hasNewMessages, roomTopic } from './author-room/room.ts';
export { findComment, findSubject } from './comments/subject.ts';
