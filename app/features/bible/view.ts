import { createContext, useContext } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import type { EntryKind } from '#domain/bible/entries.ts';
import { biblePath } from '#domain/bible/paths.ts';

/** What is being looked at. The page keeps it in its address, and the editor's panel in its state. */
export interface View {
  /** The episode that the bible is read as of, and whose draft is checked. */
  episode?: string;
  kind: EntryKind;
  name?: string;
  page?: number;
  /** The id of the entry that is open for editing, or `new`. */
  edit?: string;
}

export interface BibleData {
  view: View;
  status: Outputs['bible']['status'];
  list: Outputs['bible']['browse'];
}

export type Entry = BibleData['list']['subjects'][number]['entries'][number];

export interface Bible extends BibleData {
  novelId: string;
  show: (view: View) => void;
  /** Saves the draft that is being typed, since the server reads the saved one. */
  beforeCheck?: () => Promise<unknown>;
  onLocate?: (quote: string) => void;
}

export const BibleContext = createContext<Bible | null>(null);

export function useBible(): Bible {
  const bible = useContext(BibleContext);
  if (!bible) throw new Error('This belongs inside a story bible');
  return bible;
}

export function viewPath(novelId: string, view: View): string {
  const given = Object.entries(view).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return `${biblePath(novelId)}?${new URLSearchParams(given).toString()}`;
}
