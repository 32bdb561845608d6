import { json, redirect, type ActionFunctionArgs } from '@remix-run/node';
import { paymentOf } from '#app/features/billing/wallet/payment.server.ts';
import { field } from '#app/lib/action.server.ts';
import { withSuggestion, type Suggested } from './suggestions.tsx';

interface Turn {
  quote: string | undefined;
  dontAskAgain: boolean;
}

/** How one kind of chat takes a turn. */
interface Turns {
  send(turn: Turn & { id: string; message: string }): Promise<{ reply: { id: string } | null }>;
  again(turn: Turn & { requestId: string; hint: string }): Promise<{ id: string }>;
  /** The chat's latest messages, where another character may answer next. */
  latest?(): Promise<{ messages: { id: string; status: string }[] }>;
}

/** The id in the chat's address. */
export function chatIdOf({ characterId, groupId }: ActionFunctionArgs['params']): string {
  return characterId ?? groupId ?? '';
}

/**
 * A character's address stands for its main chat, which may have changed since the form was shown. The form then goes
 * to the chat that it was in, if that still exists. A live room has been told of the change.
 */
export async function toShownChat(
  { request, params: { characterId }, context: { api } }: ActionFunctionArgs,
  form: FormData,
): Promise<Response | undefined> {
  const shown = field(form, 'shownChat');
  if (!shown || !characterId || form.has('live')) return undefined;
  if ((await api.chat.settings({ chatId: characterId })).conversationId === shown) return undefined;
  const other = await api.chat.settings({ chatId: shown }).catch(() => undefined);
  if (other?.conversationId !== shown) return undefined;
  const { pathname, search } = new URL(request.url);
  return redirect(pathname.replace(characterId, shown) + search, 307);
}

export function positiveNumber(params: URLSearchParams | FormData, name: string): number | undefined {
  const value = Number(params.get(name));
  return Number.isInteger(value) && value > 0 ? value : undefined;
}

/** A script stays where it is. A plain form is sent back to the page. */
export function backToRoom(request: Request, form: FormData): Response | null {
  const { pathname, search } = new URL(request.url);
  return form.has('live') ? null : redirect(pathname + search, 303);
}

/** The forms that every room has. */
export async function actInRoom(
  { request, params, context: { api } }: ActionFunctionArgs,
  form: FormData,
  turns: Turns,
): Promise<Response | null> {
  const intent = field(form, 'intent');
  if (intent === 'stop' || intent === 'swipe') {
    const id = field(form, 'messageId');
    await (intent === 'stop' ? api.chat.stop({ replyId: id }) : api.chat.swipe({ messageId: id }));
    return backToRoom(request, form);
  }

  const chatId = chatIdOf(params);
  // Both buttons are in the composer's form, so that a page with no script gets back what was typed.
  const typed = field(form, 'message');
  if (form.has('suggest')) return json<Suggested>({ typed, ...(await api.chat.suggest({ chatId })) });
  if (form.has('suggestion'))
    return json<Suggested>({ typed: withSuggestion(typed, field(form, 'suggestion')) });

  const { requestId, quote } = paymentOf(form);
  const turn = { quote, dontAskAgain: form.has('dontAskAgain') };
  let reply: { id: string } | null | undefined;
  if (intent === 'again') reply = await turns.again({ ...turn, requestId, hint: field(form, 'hint') });
  else if (intent === 'continue') reply = await api.chat.continue({ ...turn, requestId, chatId });
  else ({ reply } = await turns.send({ ...turn, id: requestId, message: typed }));
  const { pathname, search } = new URL(request.url);
  if (form.has('live')) return search ? redirect(pathname, 303) : null;

  // With no script to follow the stream, the answer is the page with the finished replies.
  while (reply) {
    for await (const event of await api.chat.follow({ replyId: reply.id })) if (event.type === 'end') break;
    reply = (await turns.latest?.())?.messages.find(({ status }) => status === 'pending');
  }
  return redirect(pathname, 303);
}
