import { useLocation } from '@remix-run/react';
import { clsx } from 'clsx';
import { Fragment, useEffect, type ReactElement, type ReactNode, type RefObject } from 'react';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { useHydrated } from '#app/ui/use-hydrated.ts';
import { chatLimits } from '#domain/chat/limits.ts';
import { second } from '#domain/time.ts';
import { Bubble } from './bubble.tsx';
import { MessageRow } from './message-row.tsx';
import { AiNotice, HelpNotice, TarotNotice } from './notices.tsx';
import { neighboursOf, ReplyControls } from './reply-controls.tsx';
import { useRoom, type Message } from './room.ts';
import { useShownMessages } from './use-shown-messages.ts';
import { useScrollAnchor } from './use-scroll-anchor.ts';
import { useSwipe } from './use-swipe.ts';

function Divider({ children }: { children: string }): ReactElement {
  return (
    <p className="flex items-center gap-3.5 py-1 type-small text-text-3 before:flex-1 before:border-t after:flex-1 after:border-t">
      {children}
    </p>
  );
}

function canAnswerAgain({ kind, status }: Message): boolean {
  return status !== 'pending' && (kind === 'normal' || kind === 'withheld');
}

/** The older messages are drawn after hydration, and a screen reader must not take them for new ones. */
function useAnnouncedOnceDrawn(log: RefObject<HTMLElement>): void {
  useEffect(() => {
    const timer = setTimeout(() => log.current?.removeAttribute('aria-live'), second);
    return () => clearTimeout(timer);
  }, [log]);
}

interface MessageListProps {
  /** A message on its way to the server. */
  sending: { id: string; text: string } | undefined;
  /** Stands before the first message. */
  opening?: ReactNode;
}

export function MessageList({ sending, opening }: MessageListProps): ReactElement {
  const { t } = useTranslation('chat');
  const format = useFormat();
  const { name, path, isGroup, canTalk, variants, hasNewer, helpLine } = useRoom();
  const { messages, hasOlder } = useShownMessages();
  const { hash, search } = useLocation();
  const target = useHydrated() ? hash : '';
  const scroller = useScrollAnchor(hasNewer);
  useAnnouncedOnceDrawn(scroller);
  const sendingId = sending?.id;
  useEffect(() => {
    if (sendingId) scroller.current?.scrollTo({ top: 0 });
  }, [sendingId, scroller]);

  const last = hasNewer ? undefined : messages.at(-1);
  const swipe = useSwipe(last && canTalk ? neighboursOf(variants, last) : [undefined, undefined]);
  const unsaved = sending && !messages.some(({ id }) => id === sending.id) ? sending : undefined;
  // Where a whole page was deleted, the first message does not move, so the address must.
  const top = Math.min(messages[0]?.seq ?? 1, Number(new URLSearchParams(search).get('from')) || Infinity);
  const paging = { variant: 'quiet', replace: true, preventScrollReset: true } as const;
  const aiNotice = <AiNotice name={isGroup ? undefined : name} />;

  return (
    // Reversed, so that it opens at the newest message and stays there with no script. It is the last element only
    // while the page is still arriving, when each further message would push the others up.
    <div
      ref={scroller}
      role="log"
      aria-live="off"
      aria-label={t('log', { name })}
      tabIndex={0}
      className="relative flex min-h-0 flex-1 flex-col-reverse overflow-x-hidden overflow-y-auto -outline-offset-2 [overflow-anchor:none] not-has-[+*]:hidden"
    >
      <div className="mx-auto mb-auto grid w-full max-w-3xl grid-cols-1 gap-3.5 px-4 pt-5 pb-3">
        {hasOlder && (
          <ButtonLink to={`${path}?from=${Math.max(1, top - chatLimits.pageSize)}`} {...paging}>
            {t('older')}
          </ButtonLink>
        )}
        {aiNotice}
        {!hasOlder && opening}
        {messages.map((message, index) => {
          const day = format.date(message.createdAt);
          const previous = messages[index - 1];
          return (
            <Fragment key={message.id}>
              {message.kind === 'regreeting' && <Divider>{t('separator')}</Divider>}
              {previous && format.date(previous.createdAt) !== day && (
                <p className="py-1 text-center type-small text-text-3">{day}</p>
              )}
              {message.aiNotice && aiNotice}
              <div
                id={`m${message.seq}`}
                data-seq={message.seq}
                {...(message === last && swipe)}
                className={clsx(
                  'scroll-mt-24 rounded-card empty:hidden',
                  target === `#m${message.seq}` && 'outline-2 outline-offset-4 outline-thread',
                )}
              >
                <MessageRow message={message} />
              </div>
              {message.helpNotice && <HelpNotice line={helpLine} />}
            </Fragment>
          );
        })}
        {unsaved && <Bubble speaker={null} text={unsaved.text} />}
        {last && !unsaved && canTalk && canAnswerAgain(last) && <ReplyControls message={last} />}
        <div aria-live="polite" className="empty:hidden">
          <TarotNotice />
        </div>
        {hasNewer && (
          <div className="flex justify-center gap-2">
            <ButtonLink to={`${path}?from=${messages.at(chatLimits.pageSize)?.seq ?? 1}`} {...paging}>
              {t('newer')}
            </ButtonLink>
            <ButtonLink to={path}>{t('latest')}</ButtonLink>
          </div>
        )}
      </div>
    </div>
  );
}
