import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { field, optionalField, requestOf, uploadsOf } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { redirectWithFlash, redirectWithUndo } from '#app/lib/flash.server.ts';

export type ChatsData =
  | { name: 'chats'; chats: Outputs['chat']['list'] }
  | { name: 'new' | 'opening'; openings: Outputs['chat']['openings'] }
  | { name: 'import'; latest: Outputs['chat']['imports'][number] | null }
  | { name: 'arrange'; settings: Outputs['chat']['settings'] };

/** The dialogs in which a member's chats are begun and arranged. */
export async function readChatsDialog(
  { request, params, context: { api } }: LoaderFunctionArgs,
  chatId: string,
): Promise<ChatsData | undefined> {
  const { dialog: name, groupId } = params;
  if (name === 'arrange') {
    const settings = await api.chat.settings({ chatId });
    return settings.conversationId ? { name, settings } : undefined;
  }
  if (groupId) return undefined;
  if (name === 'new' || name === 'opening')
    return { name, openings: await api.chat.openings({ characterId: chatId }) };
  if (name !== 'chats' && name !== 'import') return undefined;
  const characterId = (await api.chat.settings({ chatId })).characterId ?? chatId;
  if (name === 'import') {
    const imports = await api.chat.imports();
    // Only one runs at a time, whichever character it is for.
    const latest = imports.find((one) => one.status === 'running' || one.characterId === characterId);
    return { name, latest: latest ?? null };
  }
  const cursor = optionalField(new URL(request.url).searchParams, 'cursor');
  return { name, chats: await api.chat.list({ characterId, cursor }) };
}

const arrangements = new Map<string, object>([
  ['pin', { isPinned: true }],
  ['unpin', { isPinned: false }],
  ['archive', { isArchived: true }],
  ['unarchive', { isArchived: false }],
  ['makeMain', { isMain: true }],
]);

/** Their forms, and branching and rewinding. Undefined for any other form. */
export async function actOnChats(
  { params, context }: ActionFunctionArgs,
  form: FormData,
  chatId: string,
): Promise<Response | undefined> {
  const { chat } = context.api;
  const [intent, id, title] = [field(form, 'intent'), field(form, 'id'), field(form, 'title')];
  const opening = Number(field(form, 'opening'));
  const pathOf = (other: string): string =>
    `/chat/${params.groupId ? 'group/' : ''}${encodeURIComponent(other)}`;
  switch (intent) {
    case 'new': {
      const created = await chat.create({ characterId: chatId, opening, title, ...requestOf(form) });
      return redirect(pathOf(created.chatId), 303);
    }
    case 'opening':
      await chat.setOpening({ characterId: chatId, opening });
      return redirect(pathOf(chatId), 303);
    case 'import': {
      const [file = { content: '' }] = await uploadsOf(form, 'file');
      await chat.import({ characterId: chatId, file, skipRefused: form.has('skipRefused') });
      return redirect(`${pathOf(chatId)}/import`, 303);
    }
    case 'cancelImport':
      await chat.cancelImport({ importId: id });
      return redirect(`${pathOf(chatId)}/import`, 303);
    case 'branch': {
      const branch = await chat.branch({ messageId: id, ...requestOf(form) });
      return redirectWithFlash(pathOf(branch.chatId), context.t('chat:branch.done'));
    }
    case 'rewind':
      return redirectWithUndo(
        pathOf(chatId),
        context.t('chat:rewind.done'),
        await chat.rewind({ messageId: id }),
      );
  }
  const wish = intent === 'rename' ? { title } : arrangements.get(intent);
  if (!wish) return undefined;
  await chat.arrange({ chatId: id, ...wish });
  const { characterId, isMain } = await chat.settings({ chatId: id });
  return redirect(characterId ? `${pathOf(isMain ? characterId : id)}/chats` : pathOf(id), 303);
}
