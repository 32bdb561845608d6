import { useNavigation } from '@remix-run/react';
import type { ReactElement } from 'react';

export function NavigationProgress(): ReactElement | null {
  if (useNavigation().state === 'idle') return null;
  return (
    <div aria-hidden className="fixed inset-x-0 top-0 z-60 h-[3px] origin-left animate-progress bg-accent" />
  );
}
