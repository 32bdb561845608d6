import type { ActionFunctionArgs, AppLoadContext } from '@remix-run/node';
import { v4 as newId } from 'uuid';
import { failureOf, field } from '#app/lib/action.server.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import { actInRoom, backToRoom } from './room.server.ts';

export const testIntents = ['startTest', 'restartTest', 'send', 'again', 'continue', 'stop', 'swipe'];

/** It is known by its name, so renaming it keeps it as a chat like any other. */
export async function findTestChat(
  { api, t }: AppLoadContext,
  characterId: string,
): Promise<string | undefined> {
  const { items } = await api.chat.list({ characterId });
  return items.find(({ title, isMain }) => !isMain && title === t('workshop:test.title'))?.id;
}

async function begin({ api: { chat }, t }: AppLoadContext, characterId: string): Promise<string> {
  // The first chat would be the main one, whose memories the character takes into groups.
  await chat.start({ characterId, requestId: newId() });
  return (await chat.create({ characterId, title: t('workshop:test.title') })).chatId;
}

export async function actInTestChat(
  args: ActionFunctionArgs,
  id: string,
  form: FormData,
): Promise<Response | null> {
  const { request, context } = args;
  const { chat } = context.api;
  const intent = field(form, 'intent');
  const found = await findTestChat(context, id);
  if (intent === 'startTest' || intent === 'restartTest') {
    try {
      if (!found) await begin(context, id);
      else if (intent === 'restartTest') await chat.startOver({ chatId: found });
    } catch (error) {
      if (form.has('live')) throw error;
      return redirectWithFlash(new URL(request.url).pathname, failureOf(error).message, 'error');
    }
    return backToRoom(request, form);
  }
  const characterId = found ?? (await begin(context, id));
  return actInRoom({ ...args, params: { characterId } }, form, {
    send: (turn) => chat.send({ ...turn, characterId }),
    again: (turn) => (form.has('failed') ? chat.retry : chat.regenerate)({ ...turn, characterId }),
  });
}
