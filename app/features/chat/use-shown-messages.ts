import { useLocation } from '@remix-run/react';
import { useState } from 'react';
import { useHydrated } from '#app/ui/use-hydrated.ts';
import { chatLimits } from '#domain/chat/limits.ts';
import { useRoom, type Message } from './room.ts';

interface Shown {
  messages: Message[];
  hasOlder: boolean;
}

const mostKept = 2 * chatLimits.pageSize;
/** Enough to fill a tall screen. Laying out the others would hold up a phone's first paint. */
const firstDrawn = 16;

/**
 * The room's page of messages, led by those that new ones have pushed off it, which someone may be reading. These are
 * not refreshed, so they go at the next navigation: that is how a message is edited or deleted.
 */
export function useShownMessages(): Shown {
  const { messages: page, hasOlder } = useRoom();
  const { key, search } = useLocation();
  const isHydrated = useHydrated();
  const [last, setLast] = useState({ key, page, shown: { messages: page, hasOlder } });
  if (!isHydrated && page.length > firstDrawn && !new URLSearchParams(search).has('from'))
    return { messages: page.slice(-firstDrawn), hasOlder: true };
  if (last.key === key && last.page === page) return last.shown;

  const pushedOff = last.key === key ? last.shown.messages.findIndex(({ id }) => id === page[0]?.id) : 0;
  const shown =
    hasOlder && pushedOff > 0 && pushedOff <= mostKept
      ? { ...last.shown, messages: [...last.shown.messages.slice(0, pushedOff), ...page] }
      : { messages: page, hasOlder };
  setLast({ key, page, shown });
  return shown;
}
