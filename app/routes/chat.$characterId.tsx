import {
  redirect,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type TypedResponse,
} from '@remix-run/node';
import { useFetcher, useLoaderData, useLocation, useParams, useRouteError } from '@remix-run/react';
import { ChevronLeft } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { v4 as newId } from 'uuid';
import { paymentOf } from '#app/features/billing/wallet/payment.server.ts';
import { explained } from '#app/features/characters/actions/explain.server.ts';
import { Bubble } from '#app/features/chat/bubble.tsx';
import { ChangeNotices } from '#app/features/chat/change-notice.tsx';
import { ChatHeader } from '#app/features/chat/chat-header.tsx';
import { ChatRoom } from '#app/features/chat/chat-room.tsx';
import { ClosedChat } from '#app/features/chat/closed-chat.tsx';
import { Meter } from '#app/features/chat/meters/meter.tsx';
import { PanelStrip } from '#app/features/chat/panel-section.tsx';
import { PartnerPanel, StatusValues } from '#app/features/chat/partner-panel.tsx';
import { actInRoom, backToRoom, positiveNumber, toShownChat } from '#app/features/chat/room.server.ts';
import { ErrorPage } from '#app/features/site/shell/error-page.tsx';
import { act, field, load, type Rejection } from '#app/lib/action.server.ts';
import type { Inputs, Outputs } from '#app/lib/api.ts';
import { describeError } from '#app/lib/describe-error.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { IconLink } from '#app/ui/icon-link.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { meterNames } from '#domain/chat/meters.ts';

/** Asks for the character's greeting when the chat opens, and never later while it stays open. */
function useRegreeting(isDue: boolean): void {
  const { submit } = useFetcher();
  const dueAtOpening = useRef(isDue);
  useEffect(() => {
    if (dueAtOpening.current)
      submit({ intent: 'greet', live: '1' }, { method: 'post', preventScrollReset: true });
    dueAtOpening.current = false;
  }, [submit]);
}

export const handle: RouteHandle = {
  i18n: ['chat', 'characters', 'memory', 'meters', 'personalities', 'safety', 'wallet'],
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
  const from = positiveNumber(new URL(request.url).searchParams, 'from');
  return load(request, async () => ({
    chat: await context.api.chat.open({ characterId, from }),
    requestId: newId(),
  }));
}

export function action(args: ActionFunctionArgs): Promise<TypedResponse<Rejection> | null> {
  const { request, context, params } = args;
  const { chat } = context.api;
  const { characterId = '' } = params;
  return act(request, async (form) => {
    const elsewhere = await toShownChat(args, form);
    if (elsewhere) return elsewhere;
    const intent = field(form, 'intent');
    if (intent === 'start') {
      const { pathname } = new URL(request.url);
      const payment = paymentOf(form);
      const { charged } = await explained(
        chat.start({ characterId, ...payment }),
        context.t(payment.quote ? 'server:failed.chatStart' : 'server:failed.paymentCheck'),
      );
      return charged ? redirectWithFlash(pathname, context.t('chat:start.paid')) : redirect(pathname, 303);
    }
    if (intent === 'greet') return chat.greet({ characterId }).then(() => backToRoom(request, form));
    if (intent === 'noteChange') {
      const fields = field(form, 'fields').split(' ') as Inputs['chat']['noteChange']['fields'];
      return chat.noteChange({ characterId, fields }).then(() => backToRoom(request, form));
    }
    return actInRoom(args, form, {
      send: (turn) => chat.send({ ...turn, characterId }),
      again: (turn) => (form.has('failed') ? chat.retry : chat.regenerate)({ ...turn, characterId }),
    });
  });
}

function OneToOne({ chat, requestId }: ChatData): ReactElement {
  const { t } = useTranslation('chat');
  const { character, access, greeting, meters } = chat;
  const { name } = character;
  const { characterId: id = '' } = useParams();
  const path = `/chat/${id}`;
  useRegreeting(chat.greetingDue);
  const room = {
    ...chat,
    id,
    name,
    requestId,
    path,
    title: chat.title ? `${name} · ${chat.title}` : name,
    cast: [character],
    isGroup: false,
    canTalk: access === 'open',
    hasBegun: chat.daysTogether > 0,
    showsEmotion: true,
  };
  return (
    <ChangeNotices room={room}>
      <ChatRoom
        room={room}
        header={<ChatHeader chat={chat} />}
        panel={<PartnerPanel chat={chat} />}
        strip={
          <PanelStrip>
            {chat.status ? (
              <StatusValues status={chat.status} isStrip />
            ) : (
              meterNames.slice(0, 3).map((meter) => <Meter key={meter} name={meter} value={meters[meter]} />)
            )}
          </PanelStrip>
        }
        opening={
          <>
            {chat.hasOpenings && (
              <ButtonLink
                to={`${path}/opening`}
                preventScrollReset
                variant="soft"
                className="justify-self-center"
              >
                {t('openings.choose')}
              </ButtonLink>
            )}
            {greeting && <Bubble speaker={character} text={greeting} />}
          </>
        }
        closed={<ClosedChat chat={chat} />}
      />
    </ChangeNotices>
  );
}

export default function Chat(): ReactElement {
  const data = useLoaderData<typeof loader>();
  return <OneToOne key={data.chat.draftId} {...data} />;
}

/** In place of a chat that cannot be opened. When its history fails to load, it still greets. */
export function ErrorBoundary(): ReactElement {
  const { t } = useTranslation(['chat', 'common']);
  const error = useRouteError();
  const { pathname } = useLocation();
  if (describeError(error).kind !== 'failed') return <ErrorPage error={error} />;
  return (
    <div className="mx-auto grid w-full max-w-3xl content-start gap-4 p-4">
      <div className="flex items-center gap-1">
        <IconLink to="/chat" icon={ChevronLeft} label={t('back')} className="-ml-3 md:hidden" />
        <h1 className="type-h3">{t('history.title')}</h1>
      </div>
      <p className="w-fit rounded-[20px] rounded-tl-badge bg-bubble-them px-4 py-2.5 type-chat">
        {t('history.greeting')}
      </p>
      <Notice tone="warning">{t('history.kept')}</Notice>
      <ButtonLink to={pathname} reloadDocument variant="red" size="lg">
        {t('common:errorPage.retry')}
      </ButtonLink>
    </div>
  );
}
