export { castOf, titleOf } from './cast.ts';
export { ownChat, userNameIn } from './conversation.ts';
export { seedPlay, type ShippedPlay } from './plays/studio.ts';
