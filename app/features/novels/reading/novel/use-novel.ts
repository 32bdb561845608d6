import { useOutletContext } from '@remix-run/react';
import type { Outputs } from '#app/lib/api.ts';

export type Novel = Outputs['reading']['novel'];

/** For the tabs of a novel's page. */
export function useNovel(): Novel {
  return useOutletContext<Novel>();
}
