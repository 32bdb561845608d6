export { ChatDialog as default } from '#app/features/chat/dialogs/chat-dialog.tsx';
export { actInDialog as action, loadDialog as loader } from '#app/features/chat/dialogs/dialogs.server.ts';
export { DialogError as ErrorBoundary } from '#app/features/chat/dialogs/room-dialog.tsx';
