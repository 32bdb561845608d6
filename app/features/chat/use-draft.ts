import { useCallback, useEffect, useRef, useState, type RefObject } from 'react';
import { textLength } from '#domain/text.ts';

interface Draft {
  /** The text area is uncontrolled, so that React never rewrites a syllable that is being composed. */
  ref: RefObject<HTMLTextAreaElement>;
  length: number;
  /** Call it after the user has typed. */
  changed: () => void;
  write: (text: string) => void;
}

/** What is being typed in one chat, kept for this tab across reloads and sign-ins. */
export function useDraft(key: string): Draft {
  const ref = useRef<HTMLTextAreaElement>(null);
  const [length, setLength] = useState(0);

  const changed = useCallback(() => {
    const text = ref.current?.value ?? '';
    setLength(textLength(text.normalize('NFC').trim()));
    try {
      if (text) sessionStorage.setItem(key, text);
      else sessionStorage.removeItem(key);
    } catch {
      // Storage is full or switched off. The text is still in the box.
    }
  }, [key]);

  const write = useCallback(
    (text: string) => {
      if (ref.current) ref.current.value = text;
      changed();
    },
    [changed],
  );

  useEffect(() => {
    try {
      write(ref.current?.value || (sessionStorage.getItem(key) ?? ''));
    } catch {
      // As above.
    }
  }, [key, write]);

  return { ref, length, changed, write };
}
