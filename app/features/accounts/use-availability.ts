import { useEffect, useState } from 'react';
import type { Inputs, Outputs } from '#app/lib/api.ts';

export type UniqueField = Inputs['accounts']['checkAvailability']['field'];
type Answer = Outputs['accounts']['checkAvailability'] | 'unknown';

const pauseMs = 400;

async function ask(field: UniqueField, value: string, signal: AbortSignal): Promise<Answer> {
  try {
    // Posted, to keep email addresses out of access logs.
    const response = await fetch('/signup/availability', {
      method: 'POST',
      body: new URLSearchParams({ field, value }),
      signal,
    });
    return response.ok ? ((await response.json()) as Answer) : 'unknown';
  } catch {
    return 'unknown';
  }
}

/** Asks once typing pauses. An answer is only ever returned for the value that it was about. */
export function useAvailability(field: UniqueField, value: string): Answer | undefined {
  const [last, setLast] = useState<{ value: string; answer: Answer }>();

  useEffect(() => {
    if (value === '') return;
    const asking = new AbortController();
    const timer = setTimeout(() => {
      void ask(field, value, asking.signal).then((answer) => {
        if (!asking.signal.aborted) setLast({ value, answer });
      });
    }, pauseMs);
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }, [field, value]);

  return last?.value === value ? last.answer : undefined;
}
