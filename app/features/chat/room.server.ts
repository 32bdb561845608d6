import { redirect, type ActionFunctionArgs } from '@remix-run/node';
import { paymentOf } from '#app/features/billing/wallet/payment.server.ts';
import { field } from '#app/lib/action.server.ts';

interface Turn {
  quote: string | undefined;
  dontAskAgain: boolean;
}

/** How one kind of chat takes a turn. */
interface Turns {
  send(turn: Turn & { id: string; message: string }): Promise<{ reply: { id: string } | null }>;
  again(turn: Turn & { requestId: string }): Promise<{ id: string }>;
  /** The chat's latest messages, where another character may answer next. */
  latest?(): Promise<{ messages: { id: string; status: string }[] }>;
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
  { request, context: { api } }: ActionFunctionArgs,
  form: FormData,
  turns: Turns,
): Promise<Response | null> {
  const intent = field(form, 'intent');
  if (intent === 'stop' || intent === 'swipe') {
    const id = field(form, 'messageId');
    await (intent === 'stop' ? api.chat.stop({ replyId: id }) : api.chat.swipe({ messageId: id }));
    return backToRoom(request, form);
  }

  const { requestId, quote } = paymentOf(form);
  const turn = { quote, dontAskAgain: form.has('dontAskAgain') };
  let reply: { id: string } | null | undefined =
    intent === 'again'
      ? await turns.again({ ...turn, requestId })
      : (await turns.send({ ...turn, id: requestId, message: field(form, 'message') })).reply;
  const { pathname, search } = new URL(request.url);
  if (form.has('live')) return search ? redirect(pathname, 303) : null;

  // With no script to follow the stream, the answer is the page with the finished replies.
  while (reply) {
    for await (const event of await api.chat.follow({ replyId: reply.id })) if (event.type === 'end') break;
    reply = (await turns.latest?.())?.messages.find(({ status }) => status === 'pending');
  }
  return redirect(pathname, 303);
}
