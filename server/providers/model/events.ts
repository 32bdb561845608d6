import { setTimeout as delay } from 'node:timers/promises';
import { createParser } from 'eventsource-parser';
import type { Listener } from './transport.ts';

/** Up to this many streams, each token is passed on as it comes. */
const fewStreams = 16;
const pauseMsForEachStream = 3;
const longestPauseMs = 1000;
let streams = 0;

export const finished = Symbol('finished');

/**
 * Gives each server-sent event's data to `onData`, which returns the text in it. The listener gets one piece for each read.
 *
 * Passing a piece of text on to a reader costs far more than receiving it. So the more streams the process has, the
 * longer each lets its tokens gather between reads: up to a second. The first token never waits.
 */
export async function readEvents(
  { body }: Response,
  listener: Listener,
  onData: (data: string) => string | typeof finished,
): Promise<void> {
  const decoder = new TextDecoder();
  const received: string[] = [];
  const parser = createParser({ onEvent: ({ data }) => void (data && received.push(data)) });
  let hasBegun = false;
  listener.alive();
  streams++;
  try {
    for await (const chunk of body ?? []) {
      listener.alive();
      parser.feed(decoder.decode(chunk, { stream: true }));
      let text = '';
      try {
        for (const data of received.splice(0)) {
          const piece = onData(data);
          if (piece === finished) return;
          text += piece;
        }
      } finally {
        listener.text(text);
      }
      hasBegun ||= text !== '';
      if (hasBegun && streams > fewStreams)
        await delay(Math.min(pauseMsForEachStream * streams, longestPauseMs));
    }
  } finally {
    streams--;
  }
}
