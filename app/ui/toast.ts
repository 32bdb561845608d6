import { createStore } from './store.ts';

export type ToastKind = 'success' | 'info' | 'error';

export interface ToastMessage {
  kind: ToastKind;
  message: string;
}

interface ToastOptions {
  /** In milliseconds. */
  duration?: number;
}

const durations: Record<ToastKind, number> = { success: 3000, info: 3000, error: 4000 };
const maxToasts = 20;
let lastId = 0;

export const toasts = createStore<readonly (ToastMessage & { id: number; duration: number })[]>([]);

export function dismissToast(id: number): void {
  toasts.update((list) => list.filter((item) => item.id !== id));
}

function show(kind: ToastKind): (message: string, options?: ToastOptions) => void {
  return (message, { duration = durations[kind] } = {}) => {
    toasts.update((list) => [...list, { id: ++lastId, kind, message, duration }].slice(-maxToasts));
  };
}

/** For event handlers and effects. An action uses a flash message instead. */
export const toast = { success: show('success'), info: show('info'), error: show('error') };
