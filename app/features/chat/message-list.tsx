import { useSearchParams } from '@remix-run/react';
import { Fragment, useEffect, useRef, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Bubble, type Partner } from './bubble.tsx';
import { FailedReply } from './failed-reply.tsx';
import { AiNotice, HelpNotice } from './notices.tsx';
import { useReplyText } from './use-reply-text.ts';

type Chat = Outputs['chat']['open'];
type Message = Chat['messages'][number];

function PendingReply({ speaker, reply }: { speaker: Partner; reply: Message }): ReactElement {
  return (
    // A screen reader waits for the whole reply.
    <div aria-busy>
      <Bubble speaker={speaker} text={useReplyText(reply.id, reply.text)} writing />
    </div>
  );
}

interface MessageListProps {
  chat: Chat;
  requestId: string;
  /** A message on its way to the server. */
  sending: { id: string; text: string } | undefined;
}

export function MessageList({ chat, requestId, sending }: MessageListProps): ReactElement {
  const { t } = useTranslation('chat');
  const format = useFormat();
  const [search] = useSearchParams();
  const { character, messages } = chat;
  const scroller = useRef<HTMLDivElement>(null);
  const sendingId = sending?.id;
  useEffect(() => {
    if (sendingId) scroller.current?.scrollTo({ top: 0 });
  }, [sendingId]);

  function body(message: Message): ReactElement {
    if (message.status === 'pending') return <PendingReply speaker={character} reply={message} />;
    if (message.status === 'failed')
      return (
        <FailedReply
          speaker={character}
          reason={message.failure?.message}
          quote={chat.quote}
          requestId={requestId}
        />
      );
    return (
      <Bubble
        speaker={message.sender === 'user' ? null : character}
        text={message.text}
        sentAt={message.createdAt}
      />
    );
  }

  return (
    // Reversed, so that it opens at the newest message and stays there with no script.
    <div
      ref={scroller}
      role="log"
      aria-label={t('log', { name: character.name })}
      tabIndex={0}
      className="relative flex min-h-0 flex-1 flex-col-reverse overflow-y-auto -outline-offset-2"
    >
      <div className="mx-auto mb-auto grid w-full max-w-3xl grid-cols-1 gap-3.5 px-4 py-5">
        {chat.hasOlder && (
          <ButtonLink to={`?before=${messages[0]?.seq ?? ''}`} variant="quiet">
            {t('older')}
          </ButtonLink>
        )}
        <AiNotice name={character.name} />
        {chat.greeting && <Bubble speaker={character} text={chat.greeting} />}
        {messages.map((message, index) => {
          const day = format.date(message.createdAt);
          const previous = messages[index - 1];
          return (
            <Fragment key={message.id}>
              {previous && format.date(previous.createdAt) !== day && (
                <p className="py-1 text-center type-small text-text-3">{day}</p>
              )}
              {message.aiNotice && <AiNotice name={character.name} />}
              {body(message)}
              {message.helpNotice && <HelpNotice line={chat.helpLine} />}
            </Fragment>
          );
        })}
        {sending && !messages.some(({ id }) => id === sending.id) && (
          <Bubble speaker={null} text={sending.text} />
        )}
        {search.has('before') && <ButtonLink to=".">{t('latest')}</ButtonLink>}
      </div>
    </div>
  );
}
