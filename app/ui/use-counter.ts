import { useState } from 'react';
import { textLength } from '#domain/text.ts';

interface Counter {
  counter: { length: number; limit: number } | undefined;
  count: (text: string) => void;
}

/** Counts a controlled or uncontrolled input as the server will. Unlike `maxLength`, it never cuts a paste. */
export function useCounter(
  limit: number | undefined,
  { value, defaultValue }: { value?: unknown; defaultValue?: unknown },
): Counter {
  const [typed, count] = useState<string>();
  const text = String(value ?? typed ?? defaultValue ?? '');
  return {
    counter: limit === undefined ? undefined : { length: textLength(text.normalize('NFC').trim()), limit },
    count,
  };
}
