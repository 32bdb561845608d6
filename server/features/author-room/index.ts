export { hasNewMessages, roomTopic } from './room.ts';
