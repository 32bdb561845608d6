import { clsx } from 'clsx';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Notice } from '#app/ui/notice.tsx';
import { statusEvents, type StatusEvent } from '#domain/chat/meters.ts';
import { second } from '#domain/time.ts';
import { speakerOf, useRoom } from '../room.ts';

const tones = { milestone: 'bg-accent-soft', special: 'bg-ai-soft', warning: 'bg-warning-soft' };

function Briefly({ seconds, children }: { seconds: number; children: ReactNode }): ReactNode {
  const [expired, setExpired] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setExpired(true), seconds * second);
    return () => clearTimeout(timer);
  }, [seconds]);
  return !expired && children;
}

function EventBanner({ event: { id, level }, name }: { event: StatusEvent; name?: string }): ReactElement {
  const { t } = useTranslation('meters');
  const { type, emoji } = statusEvents[id];
  return (
    <div className={clsx('mb-2 flex animate-pop items-center gap-3.5 rounded-card px-4 py-3', tones[type])}>
      <span aria-hidden className="text-2xl">
        {emoji}
      </span>
      <p className="type-small text-text-2">
        <b className="block type-label text-text">
          {name && `${name} · `}
          {t(`events.${id}.title`)}
        </b>
        {t(`events.${id}.description`, { level })}
      </p>
    </div>
  );
}

/** What a reply has just set off. Replies that were judged before the page opened stay quiet. */
export function StatusBanners(): ReactElement {
  const { t } = useTranslation('meters');
  const room = useRoom();
  const judged = room.messages.findLast(({ outcome }) => outcome);
  const [seen, setSeen] = useState({ createdAt: judged?.createdAt ?? '', fresh: undefined as typeof judged });
  if (judged && judged.createdAt > seen.createdAt) setSeen({ createdAt: judged.createdAt, fresh: judged });
  const outcome = seen.fresh?.outcome;
  const name = room.isGroup && seen.fresh ? speakerOf(room, seen.fresh)?.name : undefined;
  return (
    <div aria-live="polite" className="mx-auto w-full max-w-3xl px-4">
      {outcome && (
        <div key={seen.createdAt}>
          <Briefly seconds={5}>
            {outcome.events.map((event) => (
              <EventBanner key={event.id} event={event} name={name} />
            ))}
          </Briefly>
          <Briefly seconds={3}>
            {outcome.blocked.length > 0 && (
              <Notice tone="warning" className="mb-2">
                {t('blocked')}
              </Notice>
            )}
          </Briefly>
        </div>
      )}
    </div>
  );
}
