import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData, useParams } from '@remix-run/react';
import type { ReactElement } from 'react';
import { v4 as newId } from 'uuid';
import { EditorFrame } from '#app/features/characters/editor/frame.tsx';
import { readEdited, saveSection, writeNew } from '#app/features/characters/editor/save.server.ts';
import { sectionsOf } from '#app/features/characters/editor/sections.ts';
import type { Edited } from '#app/features/characters/editor/types.ts';
import { loadCharacterPage } from '#app/features/characters/vault/dialogs.server.ts';
import { positiveNumber } from '#app/features/chat/room.server.ts';
import { actInTestChat, findTestChat, testIntents } from '#app/features/chat/test-chat.server.ts';
import { TestChat } from '#app/features/chat/test-chat.tsx';
import { act, field, load } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';

export const handle: RouteHandle = {
  i18n: [
    'workshop',
    'cards',
    'characters',
    'personalities',
    'profile',
    'portraits',
    'chat',
    'memory',
    'meters',
    'safety',
    'wallet',
  ],
  layout: 'full',
};
export const meta = pageMeta<'workshop', typeof loader>('workshop', (t, data) =>
  data?.edited ? t('title', { name: data.edited.character.name }) : t('new.title'),
);

interface EditorData {
  edited: Edited | null;
  budget: Partial<Outputs['chat']['budget']>;
  chat: Outputs['chat']['open'] | null;
  requestId: string;
}

export function loader(args: LoaderFunctionArgs): Promise<EditorData> {
  const { request, context, params } = args;
  const { api } = context;
  const requestId = newId();
  if (!params.characterId)
    return load(request, async () => {
      // Sends a guest to sign in before they write.
      await api.characters.slots();
      return { edited: null, budget: {}, chat: null, requestId };
    });
  return loadCharacterPage(args, async (characterId) => {
    const edited = await readEdited(
      context,
      characterId,
      positiveNumber(new URL(request.url).searchParams, 'page'),
    );
    const chatId = edited.character.isMine && (await findTestChat(context, characterId));
    const chat = chatId ? await api.chat.open({ characterId, chatId }) : null;
    return { edited, budget: await api.chat.budget({ characterId }), chat, requestId };
  });
}

export function action(args: ActionFunctionArgs): Promise<Response | null> {
  const { characterId: id } = args.params;
  return act(args.request, (form) => {
    if (!id) return writeNew(args, form);
    return testIntents.includes(field(form, 'intent'))
      ? actInTestChat(args, id, form)
      : saveSection(args, id, form);
  });
}

export default function CharacterEditor(): ReactElement {
  const { edited, budget, chat, requestId } = useLoaderData<typeof loader>();
  const { characterId: id, section: named, view } = useParams();
  const section = sectionsOf(edited).find((name) => name === named) ?? 'introduction';
  const canTest = edited?.character.isMine ?? true;
  return (
    <EditorFrame
      {...{ edited, budget, section }}
      isTesting={canTest && view === 'test'}
      test={
        canTest && (
          <TestChat
            key={chat?.chatId}
            chat={chat}
            requestId={requestId}
            backTo={id && `/character/write/${id}/${section}`}
          />
        )
      }
    />
  );
}
