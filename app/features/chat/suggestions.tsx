import { useFetcher } from '@remix-run/react';
import { Lightbulb } from 'lucide-react';
import { useState, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import { Narrated } from '#app/features/characters/narrated.tsx';
import type { Rejection } from '#app/lib/action.server.ts';
import { useActionResult } from '#app/lib/submission.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { IconButton } from '#app/ui/icon-button.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { keepFocus } from './composer-controls.tsx';

export interface Suggested {
  /** What the box is to hold, on a page with no script. */
  typed: string;
  replies?: string[];
}

export function withSuggestion(typed: string, suggestion: string): string {
  return typed.trim() ? `${typed.trimEnd()} ${suggestion}` : suggestion;
}

interface Suggestions {
  button: ReactElement;
  list: ReactNode;
  typed: string | undefined;
  close: () => void;
}

/** Three things to say, on request. One that is chosen goes into the box, to be edited or sent. */
export function useSuggestions(onChosen: (suggestion: string) => void): Suggestions {
  const { t } = useTranslation('chat');
  const fetcher = useFetcher<Partial<Suggested & Rejection>>();
  const posted = useActionResult<() => Partial<Suggested> | null>();
  const [closed, setClosed] = useState<object>();
  const answer = fetcher.data ?? posted ?? undefined;
  const replies = answer === closed ? undefined : answer?.replies;
  const failure = answer === closed ? undefined : fetcher.data?.failure;
  const isAsking = fetcher.state === 'submitting';
  const close = (): void => setClosed(answer);

  function toggle(event: MouseEvent): void {
    event.preventDefault();
    close();
    if (!replies && !isAsking) fetcher.submit({ suggest: '1' }, { method: 'post', preventScrollReset: true });
  }

  function choose(event: MouseEvent<HTMLButtonElement>): void {
    event.preventDefault();
    close();
    onChosen(event.currentTarget.value);
  }

  return {
    close,
    typed: posted?.typed,
    button: (
      <IconButton
        type="submit"
        name="suggest"
        icon={Lightbulb}
        label={t('suggest')}
        aria-expanded={Boolean(replies)}
        className={isAsking ? 'animate-pulse' : undefined}
        onMouseDown={keepFocus}
        onClick={toggle}
      />
    ),
    list: (
      <div aria-live="polite" className="grid gap-1.5 empty:hidden">
        {failure && <Notice tone="danger">{failure.message}</Notice>}
        {replies?.map((reply) => (
          <button
            key={reply}
            type="submit"
            name="suggestion"
            value={reply}
            onClick={choose}
            className="min-h-touch rounded-card border px-4 py-2 text-left hover:bg-fill"
          >
            <Narrated text={reply} />
          </button>
        ))}
      </div>
    ),
  };
}
