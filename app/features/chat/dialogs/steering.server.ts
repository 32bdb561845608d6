import type { ActionFunctionArgs, AppLoadContext } from '@remix-run/node';
import { field, optionalField, refusal } from '#app/lib/action.server.ts';
import type { ReplyStyle } from '#domain/characters/vocabulary.ts';
import { chatIdOf } from '../room.server.ts';

/** A saved persona by its id, or the one that was typed. */
export async function choosePersona(
  { api: { chat }, t }: AppLoadContext,
  chatId: string,
  form: FormData,
): Promise<void> {
  const id = field(form, 'id');
  const typed = { name: field(form, 'name'), about: field(form, 'about') };
  const persona = id ? (await chat.personas()).find((saved) => saved.id === id) : typed;
  if (!persona)
    throw refusal({
      code: 'chat.personaNotFound',
      message: t('chat:errors.personaNotFound'),
      status: 404,
      fields: {},
    });
  await chat.setPersona({ chatId, name: persona.name, about: persona.about });
  if (form.has('keep')) await chat.savePersona(typed);
}

export async function saveStyle(
  { params, context: { api } }: ActionFunctionArgs,
  form: FormData,
): Promise<void> {
  // The procedures check the values.
  const replyStyle = { length: field(form, 'length'), manner: field(form, 'manner') } as ReplyStyle;
  await api.chat.steer({
    chatId: chatIdOf(params),
    replyStyle,
    note: field(form, 'note'),
    knowsTime: form.has('knowsTime'),
    regreets: form.has('regreets'),
  });
  const id = optionalField(form, 'defaultFor');
  if (id) await api.characters.update({ id, replyStyle });
}
