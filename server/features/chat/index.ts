export { castOf, titleOf } from './cast.ts';
export { ownChat, userNameIn } from './conversation.ts';
