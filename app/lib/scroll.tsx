import { ScrollRestoration, useLocation, useMatches, type Location } from '@remix-run/react';
import type { ReactElement } from 'react';
import { useBeforePaint } from '#app/ui/use-before-paint.ts';

let drawn: Location | undefined;
let topBeforeRemix = 0;

/** Whether this location is on the screen yet. The router gets to it first. */
export const isDrawn = ({ key }: Location): boolean => key === drawn?.key;

function NoteTop(): null {
  const matches = useMatches();
  useBeforePaint(() => {
    topBeforeRemix = window.scrollY;
  }, [matches]);
  return null;
}

/**
 * When a revalidation ends, Remix scrolls back to where the page was when it began. That is undone here, so that
 * someone who has read on in the meantime stays where they are. The three effects run in the order of the tree.
 */
export function SteadyScrollRestoration({ nonce }: { nonce: string | undefined }): ReactElement {
  const location = useLocation();
  const matches = useMatches();
  useBeforePaint(() => {
    if (location === drawn && window.scrollY !== topBeforeRemix) window.scrollTo(0, topBeforeRemix);
    drawn = location;
  }, [location, matches]);
  return (
    <>
      <NoteTop />
      <ScrollRestoration nonce={nonce} />
    </>
  );
}
