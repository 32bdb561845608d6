import { clsx } from 'clsx';
import { CornerUpLeft, Ellipsis, MoonStar, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { useFormat } from '#app/lib/format.ts';
import { useRefresh } from '#app/lib/live.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { useStreamedText } from '#app/lib/use-streamed-text.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Knot } from '#app/ui/knot.tsx';
import { Link } from '#app/ui/link.tsx';
import { Bubble } from './bubble.tsx';
import { MeterChanges } from './meters/changes.tsx';
import { speakerOf, useRoom, useRoomLink, type Message } from './room.ts';

function PendingReply({ reply }: { reply: Message }): ReactElement {
  return (
    // A screen reader waits for the whole reply.
    <div aria-busy>
      <Bubble
        speaker={speakerOf(useRoom(), reply)}
        text={useStreamedText('chat.follow', reply.id, reply.text, useRefresh())}
        isProse={reply.isProse}
        writing
      />
    </div>
  );
}

function SideLink({ to, icon: Icon, label }: { to: string; icon: LucideIcon; label: string }): ReactElement {
  return (
    <Link
      to={to}
      preventScrollReset
      aria-label={label}
      title={label}
      className="relative grid size-6 place-items-center rounded-pill text-text-3 group-hover/bubble:opacity-100 after:absolute after:-inset-x-2.5 after:-inset-y-1 hover:bg-fill focus-visible:opacity-100 pointer-fine:opacity-0"
    >
      <Icon size={16} />
    </Link>
  );
}

function Beside({ message }: { message: Message }): ReactElement {
  const { t } = useTranslation('chat');
  const format = useFormat();
  const link = useRoomLink(message);
  const { isGroup, canTalk } = useRoom();
  const { id, seq, sender, createdAt } = message;
  return (
    <div className={clsx('flex shrink-0 flex-col', sender === 'user' && 'items-end pr-1')}>
      {isGroup && canTalk && sender === 'character' && (
        <SideLink
          to={link(undefined, { reply: String(seq) })}
          icon={CornerUpLeft}
          label={t('message.reply')}
        />
      )}
      <SideLink to={link(`message/${id}`)} icon={Ellipsis} label={t('message.options')} />
      {sender === 'user' && (
        <time dateTime={createdAt} title={format.dateTime(createdAt)} className="text-xs text-text-3">
          {format.time(createdAt)}
        </time>
      )}
    </div>
  );
}

function Above({ message }: { message: Message }): ReactElement {
  const { t } = useTranslation(['chat', 'memory']);
  const room = useRoom();
  const link = useRoomLink(message);
  const { id, highlight, quoted } = message;
  return (
    <>
      {highlight && (
        <Link
          to={link(`recalled/${id}`)}
          preventScrollReset
          className="flex min-h-6 max-w-full items-center gap-1.5 type-small font-medium text-accent-text hover:underline"
        >
          <Knot size={17} />
          <span className="truncate">
            {t('memory:recalled.title')} · {highlight}
          </span>
        </Link>
      )}
      {quoted && (
        <p className="flex max-w-4/5 items-center gap-1 type-small text-text-3">
          <CornerUpLeft size={14} />
          <span className="truncate">
            {speakerOf(room, quoted)?.name ?? t('you')}: {quoted.text}
          </span>
        </p>
      )}
    </>
  );
}

function Below({ message }: { message: Message }): ReactElement {
  const { t } = useTranslation('chat');
  const link = useRoomLink(message);
  const { id, kind, sender, outcome, edited, forgotten, cutShort, storyImpact } = message;
  const marks = [
    useRoom().showsEmotion && storyImpact && t(`message.impact.${storyImpact}`),
    edited ? t('message.edited') : cutShort && t('message.cutShort'),
    forgotten && t('message.forgotten'),
  ].filter(Boolean);
  return (
    <>
      {outcome && <MeterChanges amounts={outcome.amounts} />}
      {kind === 'tarot' && sender === 'character' && (
        <ButtonLink to={link(`tarot/${id}`)} preventScrollReset variant="ai" icon={MoonStar}>
          {t('message.seeCards')}
        </ButtonLink>
      )}
      {marks.length > 0 && <p className="text-xs text-text-3">{marks.join(' · ')}</p>}
    </>
  );
}

export function MessageRow({ message }: { message: Message }): ReactElement | null {
  const { t } = useTranslation('chat');
  const room = useRoom();
  const { status, kind, text, emotion, failure } = message;
  const speaker = speakerOf(room, message);
  if (status === 'pending') return <PendingReply reply={message} />;
  if (status === 'failed')
    return failure?.code === 'chat.stopped' ? null : <Bubble speaker={speaker} text={t('apology')} />;
  if (kind === 'change' || kind === 'withheld')
    return (
      <p className="mx-auto w-fit rounded-card bg-fill px-4 py-2 text-center type-small text-text-2">
        {kind === 'change' ? t('changed', { fields: text }) : t('withheld')}
      </p>
    );
  return (
    <Bubble
      speaker={speaker}
      text={text}
      isProse={message.isProse}
      emotion={room.showsEmotion && (room.isGroup || emotion !== 'neutral') ? emotion : undefined}
      above={<Above message={message} />}
      beside={<Beside message={message} />}
      below={<Below message={message} />}
    />
  );
}
