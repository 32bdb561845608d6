import { createParser, type EventSourceMessage } from 'eventsource-parser';
import type { Listener } from './transport.ts';

/** Up to this many streams, each token is passed on as it comes. */
const fewStreams = 16;
const msForEachStream = 3;
const longestRoundMs = 2000;
/** A step that comes later than this makes up for no more time, so a process that is full stretches the round. */
const longestStepMs = 20;
let streams = 0;
const resting: (() => void)[] = [];

/** A few at each step. With a timer each they would bunch up behind any pause, and keep the pages out. */
function wakeInTurn(owed = 0): void {
  const began = performance.now();
  setTimeout(() => {
    const gapMs = Math.min(msForEachStream, longestRoundMs / streams);
    const due = owed + Math.min(performance.now() - began, longestStepMs) / gapMs;
    for (const wake of resting.splice(0, Math.floor(due))) wake();
    if (resting.length > 0) wakeInTurn(due % 1);
  }, msForEachStream);
}

function rest(): Promise<void> {
  return new Promise((wake) => {
    if (resting.push(wake) === 1) wakeInTurn();
  });
}

/**
 * Reads the events of an answer that an SDK has asked for. The SDKs' own readers hide the pings which show that a silent
 * model is still thinking, and spend a dozen promises on each token. `textIn` takes an event and returns its text.
 *
 * Passing a piece of text on to a reader costs far more than receiving it. So the more streams the process has, the
 * longer each lets its tokens gather between reads, up to about two seconds. The first token never waits.
 */
export async function readEvents(
  { body }: Response,
  listener: Listener,
  textIn: (event: EventSourceMessage) => string,
): Promise<void> {
  let gathered = '';
  let hasBegun = false;
  const decoder = new TextDecoder();
  const parser = createParser({ onEvent: (event) => void (gathered += textIn(event)) });

  function passOn(received: string): void {
    try {
      parser.feed(received);
    } finally {
      hasBegun ||= gathered !== '';
      listener.text(gathered);
      gathered = '';
    }
  }

  listener.alive();
  streams++;
  try {
    for await (const bytes of (body ?? []) as AsyncIterable<Uint8Array>) {
      listener.alive();
      passOn(decoder.decode(bytes, { stream: true }));
      if (hasBegun && streams > fewStreams) await rest();
    }
  } finally {
    streams--;
  }
}
