import {
  redirect,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type TypedResponse,
} from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { ChatHeader } from '#app/features/chat/chat-header.tsx';
import { ClosedChat } from '#app/features/chat/closed-chat.tsx';
import { Composer } from '#app/features/chat/composer.tsx';
import { MessageList } from '#app/features/chat/message-list.tsx';
import { useChatAction } from '#app/features/chat/use-chat-action.ts';
import { paymentOf } from '#app/features/wallet/payment.server.ts';
import { act, field, load, type Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { newId } from '#app/lib/new-id.ts';

export const handle: RouteHandle = {
  i18n: ['chat', 'characters', 'personalities', 'safety', 'wallet'],
  layout: 'full',
};
export const meta = pageMeta<'chat', typeof loader>('chat', (_t, data) => data?.chat.character.name);

interface ChatData {
  chat: Outputs['chat']['open'];
  requestId: string;
}

export function loader({
  request,
  context,
  params: { characterId = '' },
}: LoaderFunctionArgs): Promise<ChatData> {
  const before = Number(new URL(request.url).searchParams.get('before')) || undefined;
  return load(request, async () => ({
    chat: await context.api.chat.open({ characterId, before }),
    requestId: newId(),
  }));
}

export function action({
  request,
  context: { api, t },
  params: { characterId = '' },
}: ActionFunctionArgs): Promise<TypedResponse<Rejection> | null> {
  const { pathname, search } = new URL(request.url);
  return act(request, async (form) => {
    const { requestId, quote } = paymentOf(form);
    const intent = field(form, 'intent');
    if (intent === 'start') {
      const { charged } = await api.chat.start({ characterId, requestId, quote });
      return charged ? redirectWithFlash(pathname, t('chat:start.paid')) : redirect(pathname, 303);
    }

    const turn = { characterId, quote, dontAskAgain: form.has('dontAskAgain') };
    const reply =
      intent === 'retry'
        ? await api.chat.retry({ ...turn, requestId })
        : (await api.chat.send({ ...turn, id: requestId, message: field(form, 'message') })).reply;
    if (form.has('live')) return search ? redirect(pathname, 303) : null;

    // With no script to follow the stream, the answer is the page with the finished reply.
    for await (const event of reply ? await api.chat.follow({ replyId: reply.id }) : [])
      if (event.type === 'end') break;
    return redirect(pathname, 303);
  });
}

function ChatRoom({ chat, requestId }: ChatData): ReactElement {
  const send = useChatAction('send');
  const sent =
    send.fetcher.data?.failure && send.fetcher.state === 'loading' ? undefined : send.fetcher.formData;
  const sending = sent && { id: sent.get('requestId') as string, text: sent.get('message') as string };
  return (
    <div className="flex min-w-0 flex-1 flex-col">
      <ChatHeader character={chat.character} />
      <MessageList chat={chat} requestId={requestId} sending={sending} />
      {chat.access === 'open' ? (
        <Composer chat={chat} requestId={requestId} action={send} />
      ) : (
        <ClosedChat chat={chat} requestId={requestId} />
      )}
    </div>
  );
}

export default function Chat(): ReactElement {
  const data = useLoaderData<typeof loader>();
  return <ChatRoom key={data.chat.character.id} {...data} />;
}
