import type { MouseEvent } from 'react';
import { createStore } from '#app/ui/store.ts';
import type { Currency } from '#domain/money.ts';

export type ShelfType = Currency | 'special';

/** What the shop's dialog is open for, if it is open. */
export const shopRequest = createStore<ShelfType | null>(null);

/** Props for a link to the shop's page. With JavaScript, a plain click opens the dialog over this page instead. */
export function shopLink(type: ShelfType): { to: string; onClick: (event: MouseEvent) => void } {
  return {
    to: `/shop?type=${type}`,
    onClick(event) {
      if (event.metaKey || event.ctrlKey || event.shiftKey) return;
      event.preventDefault();
      shopRequest.update(() => type);
    },
  };
}
