import { useOutletContext } from '@remix-run/react';
import type { StudioNovel } from './novel-fields.ts';

/** The novel whose tabs this page is under. */
export function useStudioNovel(): StudioNovel {
  return useOutletContext<StudioNovel>();
}
