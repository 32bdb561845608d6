import { useFetcher } from '@remix-run/react';
import { useEffect, useRef } from 'react';

/** Asks for the character's greeting when the chat opens, and never later while it stays open. */
export function useRegreeting(isDue: boolean): void {
  const { submit } = useFetcher();
  const dueAtOpening = useRef(isDue);
  useEffect(() => {
    if (dueAtOpening.current)
      submit({ intent: 'greet', live: '1' }, { method: 'post', preventScrollReset: true });
    dueAtOpening.current = false;
  }, [submit]);
}
