import { useRouteLoaderData } from '@remix-run/react';
import type { RootData } from '#app/root.tsx';

/** Missing only on an error page that was rendered without the root loader. */
export function useOptionalRootData(): RootData | undefined {
  return useRouteLoaderData<RootData>('root');
}

export function useRootData(): RootData {
  const data = useOptionalRootData();
  if (!data) throw new Error('The root loader has not run');
  return data;
}

export function useViewer(): RootData['viewer'] {
  return useOptionalRootData()?.viewer ?? null;
}

export function useWallet(): RootData['wallet'] {
  return useOptionalRootData()?.wallet ?? null;
}

export function useSite(): RootData['site'] {
  return useRootData().site;
}
