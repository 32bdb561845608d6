import { useEffect, useRef, useState } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { subscribe, useRefresh } from '#app/lib/live.ts';

type ReplyEvent = Outputs['chat']['follow'] extends AsyncIterable<infer Event> ? Event : never;

/** A pending reply's text, picked up from wherever the page's copy ends. */
export function useReplyText(replyId: string, savedText: string): string {
  const [text, setText] = useState(savedText);
  const received = useRef(savedText);
  const refresh = useRefresh();

  useEffect(() => {
    const stop = subscribe<ReplyEvent>(
      'chat.follow',
      () => ({ replyId, offset: received.current.length }),
      (event) => {
        if (event.type === 'end') {
          stop();
          refresh();
        } else if (event.offset + event.text.length > received.current.length) {
          received.current = received.current.slice(0, event.offset) + event.text;
          setText(received.current);
        }
      },
    );
    return stop;
  }, [replyId, refresh]);

  return text;
}
