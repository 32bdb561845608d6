import { useEffect, useState } from 'react';
import type { Inputs, Outputs } from '#app/lib/api.ts';
import { query } from '#app/lib/call.ts';

export type UniqueField = Inputs['accounts']['checkAvailability']['field'];
type Answer = Outputs['accounts']['checkAvailability'] | 'unknown';

const pauseMs = 400;

/** Asks once typing pauses. An answer is only ever returned for the value that it was about. */
export function useAvailability(field: UniqueField, value: string): Answer | undefined {
  const [last, setLast] = useState<{ value: string; answer: Answer }>();

  useEffect(() => {
    if (value === '') return;
    let isCurrent = true;
    const timer = setTimeout(() => {
      void query('accounts.checkAvailability', { field, value }).then(({ data }) => {
        if (isCurrent) setLast({ value, answer: data ?? 'unknown' });
      });
    }, pauseMs);
    return () => {
      clearTimeout(timer);
      isCurrent = false;
    };
  }, [field, value]);

  return last?.value === value ? last.answer : undefined;
}
