export { unreadCount } from './inbox.ts';
export { notify, notifyInBatches, type Notice } from './notify.ts';
export { withdrawNotices } from './withdraw.ts';
