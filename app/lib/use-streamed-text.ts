import { useEffect, useRef, useState } from 'react';
import type { TextEvent } from '#server/platform/text-streams.ts';
import type { Outputs } from './api.ts';
import { subscribe } from './live.ts';

type Source = 'chat' | 'aiEpisodes';
export type EndOf<From extends Source> =
  Outputs[From]['follow'] extends AsyncIterable<infer Event> ? Extract<Event, { type: 'end' }> : never;

/** A text that a model is writing, picked up from wherever the page's copy ends. */
export function useStreamedText<From extends Source>(
  procedure: `${From}.follow`,
  id: string,
  savedText: string,
  onEnd: (end: EndOf<From>) => void,
): string {
  const [text, setText] = useState(savedText);
  const received = useRef(savedText);
  const ended = useRef(onEnd);
  ended.current = onEnd;

  useEffect(() => {
    const stop = subscribe<TextEvent | { type: 'end' }>(
      procedure,
      () => ({ [procedure === 'chat.follow' ? 'replyId' : 'id']: id, offset: received.current.length }),
      (event) => {
        if (event.type === 'end') {
          stop();
          ended.current(event as EndOf<From>);
        } else if (!received.current.startsWith(event.text, event.offset)) {
          received.current = received.current.slice(0, event.offset) + event.text;
          setText(received.current);
        }
      },
    );
    return stop;
  }, [procedure, id]);

  return text;
}
