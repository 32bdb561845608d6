import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { Narrated } from '#app/features/characters/narrated.tsx';
import { useTranslation } from '#app/lib/texts.ts';
import { Avatar } from '#app/ui/avatar.tsx';
import { imageSource } from '#domain/base/images.ts';
import { emotionEmoji, type Emotion } from '#domain/chat/emotion.ts';
import { useRoom, type Partner } from './room.ts';

interface BubbleProps {
  /** Null for the user. */
  speaker: Partner | null;
  text: string;
  emotion?: Emotion;
  /** Still being written. */
  writing?: boolean;
  above?: ReactNode;
  beside?: ReactNode;
  below?: ReactNode;
}

function Face({ speaker, emotion }: { speaker: Partner; emotion: Emotion | undefined }): ReactElement {
  const { t } = useTranslation('chat');
  const label = emotion && t(`emotions.${emotion}`);
  return (
    <span className="relative flex shrink-0 self-start">
      <Avatar name={speaker.name} {...imageSource(speaker.portrait, 80)} size="sm" />
      {emotion && (
        <span
          role="img"
          aria-label={label}
          title={label}
          className="absolute -right-1.5 -bottom-1.5 grid size-5 place-items-center rounded-pill bg-bg text-xs leading-none"
        >
          {emotionEmoji[emotion]}
        </span>
      )}
    </span>
  );
}

export function Bubble({ speaker, text, emotion, writing, above, beside, below }: BubbleProps): ReactElement {
  const { t } = useTranslation('chat');
  const { isGroup } = useRoom();
  return (
    <div className={clsx('group/bubble flex gap-2.5', !speaker && 'flex-row-reverse pl-4')}>
      {speaker && <Face speaker={speaker} emotion={emotion} />}
      <div className={clsx('flex min-w-0 flex-1 flex-col gap-1.5', speaker ? 'items-start' : 'items-end')}>
        {speaker && isGroup && (
          <span aria-hidden className="max-w-full truncate type-small font-semibold text-text-2">
            {speaker.name}
          </span>
        )}
        {above}
        <div className={clsx('flex max-w-full items-end gap-1', !speaker && 'flex-row-reverse')}>
          <div
            data-sender={speaker ? 'character' : 'user'}
            className={clsx(
              'relative max-w-130 min-w-0 rounded-[20px] px-4 py-2.5 type-chat whitespace-pre-wrap',
              /[가-힣]/.test(text) && 'break-keep',
              speaker ? 'rounded-tl-badge bg-bubble-them' : 'rounded-tr-badge bg-bubble-me text-on-bubble-me',
            )}
          >
            <span className="sr-only">{speaker?.name ?? t('you')}: </span>
            <Narrated text={text} writing={writing} />
            {writing && (
              <span
                role="img"
                aria-label={t('typing', { name: speaker?.name })}
                className="ml-1 inline-flex animate-pulse gap-1"
              >
                {(text ? [0] : [0, 1, 2]).map((dot) => (
                  <span key={dot} className="size-2 rounded-pill bg-thread" />
                ))}
              </span>
            )}
          </div>
          {beside}
        </div>
        {below}
      </div>
    </div>
  );
}
