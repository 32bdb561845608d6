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
  /** Set like a page of a novel, across the whole width. */
  isProse?: boolean;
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

export function Bubble(props: BubbleProps): ReactElement {
  const { speaker, text, emotion, isProse, writing, above, beside, below } = props;
  const { t } = useTranslation('chat');
  const { isGroup } = useRoom();
  const face = speaker && <Face speaker={speaker} emotion={emotion} />;
  const name = (
    <span aria-hidden className="max-w-full truncate type-small font-semibold text-text-2">
      {speaker?.name}
    </span>
  );
  const words = (look: string): ReactElement => (
    <div
      data-sender={speaker ? 'character' : 'user'}
      className={clsx('relative min-w-0 whitespace-pre-wrap', /[가-힣]/.test(text) && 'break-keep', look)}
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
  );

  if (isProse)
    return (
      <div className="group/bubble grid grid-cols-1 gap-2 py-2">
        <div className="flex items-center gap-2.5">
          {face}
          {name}
          {beside}
        </div>
        {above}
        {words('type-reader')}
        {below}
      </div>
    );
  return (
    <div className={clsx('group/bubble flex gap-2.5', !speaker && 'flex-row-reverse pl-4')}>
      {face}
      <div className={clsx('flex min-w-0 flex-1 flex-col gap-1.5', speaker ? 'items-start' : 'items-end')}>
        {speaker && isGroup && name}
        {above}
        <div className={clsx('flex max-w-full items-end gap-1', !speaker && 'flex-row-reverse')}>
          {words(
            clsx(
              'max-w-130 rounded-[20px] px-4 py-2.5 type-chat',
              speaker ? 'rounded-tl-badge bg-bubble-them' : 'rounded-tr-badge bg-bubble-me text-on-bubble-me',
            ),
          )}
          {beside}
        </div>
        {below}
      </div>
    </div>
  );
}
