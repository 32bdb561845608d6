import {
  json,
  redirect,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type TypedResponse,
} from '@remix-run/node';
import { act, field, load, optionalField, requestOf, type Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { freshen } from '#app/lib/drafts/drafts.server.ts';
import { flashHeaders, redirectWithFlash, redirectWithUndo } from '#app/lib/flash.server.ts';
import { fieldsOf, type Fields } from '#domain/base/drafts.ts';
import { backToRoom, chatIdOf, positiveNumber, toShownChat } from '../room.server.ts';
import { actOnChats, readChatsDialog, type ChatsData } from './chats.server.ts';
import { choosePersona, saveStyle } from './steering.server.ts';

export type DialogData =
  | ChatsData
  | { name: 'panel' | 'portrait' | 'restart' | 'delete' | 'message' }
  | { name: 'persona'; persona: Outputs['chat']['settings']['persona']; saved: Outputs['chat']['personas'] }
  | ({ name: 'style' } & Pick<Outputs['chat'], 'steering' | 'tiers'>)
  | { name: 'tier'; choice: Outputs['chat']['tiers'] }
  | { name: 'meters'; history: Outputs['chat']['meterHistory'] }
  | { name: 'search'; query: string; results: Outputs['chat']['search'] | null }
  | { name: 'memory'; conversationId: string; memories: Outputs['memory']['list'] }
  | { name: 'forget'; forgetting: Outputs['memory']['preview'] }
  | { name: 'recalled'; recalled: Outputs['memory']['recalled'] };

async function readDialog(args: LoaderFunctionArgs): Promise<DialogData | undefined> {
  const { api } = args.context;
  const { dialog: name, id = '' } = args.params;
  const chatId = chatIdOf(args.params);
  const search = new URL(args.request.url).searchParams;
  switch (name) {
    case 'panel':
    case 'portrait':
    case 'restart':
    case 'delete':
    case 'message':
      return { name };
    case 'persona':
      return {
        name,
        persona: (await api.chat.settings({ chatId })).persona,
        saved: await api.chat.personas(),
      };
    case 'style':
      return { name, steering: await api.chat.steering({ chatId }), tiers: await api.chat.tiers({ chatId }) };
    case 'tier':
      return { name, choice: await api.chat.tiers({ chatId }) };
    case 'meters':
      return { name, history: await api.chat.meterHistory({ characterId: chatId }) };
    case 'search': {
      const query = field(search, 'q').trim();
      return {
        name,
        query,
        results: query
          ? await api.chat.search({ chatId, query, cursor: positiveNumber(search, 'before')?.toString() })
          : null,
      };
    }
    case 'memory': {
      const { conversationId } = await api.chat.settings({ chatId });
      if (!conversationId) return undefined;
      return {
        name,
        conversationId,
        memories: await api.memory.list({ conversationId, cursor: optionalField(search, 'cursor') }),
      };
    }
    case 'forget':
      return { name, forgetting: await api.memory.preview({ id }) };
    case 'recalled':
      return { name, recalled: await api.memory.recalled({ replyId: id }) };
    default:
      return readChatsDialog(args, chatId);
  }
}

export async function loadDialog(args: LoaderFunctionArgs): Promise<DialogData> {
  const data = await load(args.request, () => readDialog(args));
  if (!data) throw json({}, { status: 404 });
  return data;
}

/** What the texts that a form edits are by now. */
async function storedFor(args: ActionFunctionArgs, form: FormData): Promise<Fields> {
  const { api } = args.context;
  const { groupId, characterId = '' } = args.params;
  const textIn = (items: ({ id: string; text: string } | null)[]): Fields => {
    const item = items.find((candidate) => candidate?.id === field(form, 'id'));
    return item ? { text: item.text } : {};
  };
  if (!['was.text', 'was.about', 'was.note'].some((name) => form.has(name))) return {};
  const data = await readDialog(args);
  if (data?.name === 'persona') return data.persona;
  if (data?.name === 'style') return { note: data.steering.note };
  if (data?.name === 'memory')
    return textIn([data.memories.summary, data.memories.ownSummary, ...data.memories.items]);
  const from = positiveNumber(new URL(args.request.url).searchParams, 'from');
  return textIn(
    (await (groupId ? api.groups.open({ groupId, from }) : api.chat.open({ characterId, from }))).messages,
  );
}

function reachesFurther({ count, facts, withheld, inPersona }: Outputs['memory']['preview']): boolean {
  return inPersona || count + facts.length + withheld.length > 0;
}

export function actInDialog(args: ActionFunctionArgs): Promise<TypedResponse<Rejection | null> | null> {
  const { request, params, context } = args;
  const { chat, memory } = context.api;
  const chatId = chatIdOf(args.params);
  const url = new URL(request.url);
  const room = `/chat/${params.groupId ? 'group/' : ''}${encodeURIComponent(chatId)}`;
  const from = positiveNumber(url.searchParams, 'from');
  const place = from ? `?from=${from}` : '';

  return act(request, async (form) => {
    const elsewhere = await toShownChat(args, form);
    if (elsewhere) return elsewhere;
    freshen(context, form, await storedFor(args, form));
    const [id, text] = [field(form, 'id'), field(form, 'text')];
    const closing = async (work: Promise<void>, to = room + place): Promise<Response> =>
      work.then(() => redirect(to, 303));
    const staying = async (work: Promise<void>): Promise<Response | null> =>
      work.then(() => backToRoom(request, form));
    switch (field(form, 'intent')) {
      case 'edit':
        return closing(chat.edit({ messageId: id, text }));
      case 'remove':
        return redirectWithUndo(
          room + place,
          context.t('chat:message.removed'),
          await chat.remove({ messageId: id }),
        );
      case 'persona':
      case 'usePersona':
        return closing(choosePersona(context, chatId, form));
      case 'removePersona':
        return redirectWithUndo(
          url.pathname + place,
          context.t('chat:persona.removed'),
          await chat.removePersona({ id }),
        );
      case 'style':
        return closing(saveStyle(args, form));
      case 'tier':
        return closing(chat.setTier({ chatId, tierId: field(form, 'tierId') || null }));
      // These name the chat that was on screen, which its address may no longer stand for.
      case 'restart':
        return closing(chat.startOver({ chatId: id || chatId }), room);
      case 'delete':
        await chat.delete({ chatId: id || chatId });
        return redirectWithFlash('/chat', context.t('chat:delete.done'));
      case 'forget':
        return redirectWithUndo(
          (params.dialog === 'recalled' ? url.pathname : room) + place,
          context.t('memory:forgot'),
          await memory.forgetMessage({ messageId: id }),
        );
      case 'addMemory':
        return closing(memory.add({ conversationId: id, text, ...requestOf(form) }), url.pathname + place);
      case 'editMemory': {
        const forgetting = await memory.preview({ id, text });
        // The form comes back with what would be forgotten, and the same text sent again agrees to it.
        if (reachesFurther(forgetting) && field(form, 'confirmed') !== text) {
          const message = context.t('memory:forgetting.check');
          const failure = { code: 'memory.confirm', message, status: 409, fields: {} };
          return json({ failure, values: fieldsOf(form), forgetting }, { status: failure.status });
        }
        const edited = await memory.edit({ id, text });
        return reachesFurther(forgetting)
          ? redirectWithUndo(url.pathname + url.search, context.t('memory:corrected'), edited)
          : redirect(url.pathname + url.search, 303);
      }
      case 'pinMemory':
        return staying(memory.pin({ id, pinned: field(form, 'pinned') === 'true' }));
      case 'forgetFact':
        return redirectWithUndo(
          `${room}/memory${url.search}`,
          context.t('memory:removed'),
          await memory.remove({ id }),
        );
      case 'removeMemory': {
        if (reachesFurther(await memory.preview({ id })))
          return redirect(`${room}/forget/${id}${url.search}`, 303);
        const [message, removed] = [context.t('memory:removed'), await memory.remove({ id })];
        return form.has('live')
          ? json(null, { headers: flashHeaders({ kind: 'info', message, ...removed }) })
          : redirectWithUndo(url.pathname + url.search, message, removed);
      }
      default: {
        const answer = await actOnChats(args, form, chatId);
        if (!answer) throw json({}, { status: 400 });
        return answer;
      }
    }
  });
}
