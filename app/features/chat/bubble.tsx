import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { Avatar } from '#app/ui/avatar.tsx';
import { splitNarration } from '#domain/chat/narration.ts';
import { imageSource } from '#domain/images.ts';

export type Partner = Outputs['chat']['open']['character'];

interface BubbleProps {
  /** Null for the user. */
  speaker: Partner | null;
  text: string;
  sentAt?: string;
  /** Still being written. */
  writing?: boolean;
  children?: ReactNode;
}

export function Bubble({ speaker, text, sentAt, writing, children }: BubbleProps): ReactElement {
  const { t } = useTranslation('chat');
  const format = useFormat();
  return (
    <div className={clsx('flex gap-2.5', speaker ? 'pr-2' : 'flex-row-reverse pl-8')}>
      {speaker && <Avatar name={speaker.name} {...imageSource(speaker.portrait, 80)} size="sm" />}
      <div
        data-sender={speaker ? 'character' : 'user'}
        className={clsx(
          'relative max-w-130 min-w-0 rounded-[20px] px-4 py-2.5 type-chat whitespace-pre-wrap',
          speaker ? 'rounded-tl-badge bg-bubble-them' : 'rounded-tr-badge bg-bubble-me text-on-bubble-me',
        )}
      >
        <span className="sr-only">{speaker?.name ?? t('you')}: </span>
        {splitNarration(text, writing).map((part, index) =>
          part.isNarration ? (
            <em key={index} className={speaker ? 'text-narration' : 'opacity-85'}>
              {part.text}
            </em>
          ) : (
            part.text
          ),
        )}
        {writing && (
          <span
            role="img"
            aria-label={t('typing', { name: speaker?.name })}
            className="ml-1 inline-block size-2.5 animate-pulse rounded-pill bg-thread"
          />
        )}
        {children}
      </div>
      {sentAt && (
        <time
          dateTime={sentAt}
          title={format.dateTime(sentAt)}
          className="shrink-0 self-end text-xs text-text-3"
        >
          {format.time(sentAt)}
        </time>
      )}
    </div>
  );
}
