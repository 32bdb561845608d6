import { createStore } from './store.ts';

export type ToastKind = 'success' | 'info' | 'error';

export interface ToastMessage {
  kind: ToastKind;
  message: string;
  /** Adds a button that takes the deletion back. */
  undoId?: string;
}

interface ToastOptions extends Pick<ToastMessage, 'undoId'> {
  /** In milliseconds. */
  duration?: number;
}

const durations: Record<ToastKind, number> = { success: 3000, info: 3000, error: 4000 };
const undoDuration = 12_000;
const maxToasts = 20;
let lastId = 0;

export const toasts = createStore<readonly (ToastMessage & { id: number; duration: number })[]>([]);

export function dismissToast(id: number): void {
  toasts.update((list) => list.filter((item) => item.id !== id));
}

function show(kind: ToastKind): (message: string, options?: ToastOptions) => void {
  return (message, { undoId, duration = undoId ? undoDuration : durations[kind] } = {}) => {
    toasts.update((list) => [...list, { id: ++lastId, kind, message, undoId, duration }].slice(-maxToasts));
  };
}

/** For event handlers and effects. An action uses a flash message instead. */
export const toast = { success: show('success'), info: show('info'), error: show('error') };
