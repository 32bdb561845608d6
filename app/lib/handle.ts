import { useMatches } from '@remix-run/react';
import type { Namespace } from '#app/locales/resources.ts';

/** What a route may export as `handle`. */
export interface RouteHandle {
  /** The texts that the route shows. The root names `common`. */
  i18n?: readonly Exclude<Namespace, 'server'>[];
  /**
   * `full` is a column as tall as the screen, with no footer, and no header on phones.
   * `bare` has no header or footer: the page brings its own. Neither has the tab bar.
   */
  layout?: 'full' | 'bare';
}

export function useHandles(): RouteHandle[] {
  return useMatches().map((match) => (match.handle ?? {}) as RouteHandle);
}
