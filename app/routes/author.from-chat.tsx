import {
  redirect,
  type ActionFunctionArgs,
  type AppLoadContext,
  type LoaderFunctionArgs,
  type TypedResponse,
} from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { episodePath } from '#app/features/novels/studio/paths.ts';
import { ChatChoices } from '#app/features/writing/episodes/chat-choices.tsx';
import { ChatForm, type ChatFormData } from '#app/features/writing/episodes/chat-form.tsx';
import { episodeWishOf, retried } from '#app/features/writing/episodes/forms.server.ts';
import {
  act,
  cursorOf,
  field,
  load,
  numberField,
  optionalField,
  type Rejection,
} from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';

export const handle: RouteHandle = { i18n: ['aiEpisodes', 'styles', 'wallet'] };
export const meta = pageMeta('aiEpisodes', (t) => t('chat.title'));

async function allNovels(api: AppLoadContext['api'], cursor?: string): Promise<ChatFormData['novels']> {
  const { items, nextCursor } = await api.studio.novels.list({ cursor });
  return [
    ...items.map(({ id, title }) => ({ id, title })),
    ...(nextCursor ? await allNovels(api, nextCursor) : []),
  ];
}

export function loader({
  request,
  context: { api },
}: LoaderFunctionArgs): Promise<ChatFormData | { chats: Outputs['chat']['list'] }> {
  const search = new URL(request.url).searchParams;
  return load(request, async () => {
    const initial = (await retried(api, request)) ?? {};
    const { chat: stretch } = initial;
    const chatId = stretch?.chatId ?? optionalField(search, 'chat') ?? optionalField(search, 'group');
    if (!chatId) return { chats: await api.chat.list(cursorOf(request)) };
    const before = stretch
      ? Math.max(stretch.from, stretch.to) + 1
      : Number(search.get('before')) || undefined;
    return {
      chatId,
      initial,
      chat: await api.aiEpisodes.chatLines({ chatId, before }),
      novels: await allNovels(api),
      styles: await api.partner.styles(),
      quote: await api.aiEpisodes.quote(),
    };
  });
}

export function action({ request, context: { api } }: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return act(request, async (form) => {
    const novelId = field(form, 'novelId');
    const failed = await retried(api, request);
    const { episodeId } = await api.aiEpisodes.start({
      ...episodeWishOf(form),
      novelId,
      episodeId: failed?.novelId === novelId ? failed.episodeId : undefined,
      chat: { chatId: field(form, 'chatId'), from: numberField(form, 'from'), to: numberField(form, 'to') },
    });
    return redirect(episodePath(novelId, episodeId), 303);
  });
}

export default function FromChat(): ReactElement {
  const { t } = useTranslation('aiEpisodes');
  const data = useLoaderData<typeof loader>();
  return (
    <Page width="read">
      <PageHeader title={t('chat.title')} description={t('chats' in data ? 'chat.which' : 'chat.lead')} />
      {'chats' in data ? <ChatChoices chats={data.chats} /> : <ChatForm {...data} />}
    </Page>
  );
}
