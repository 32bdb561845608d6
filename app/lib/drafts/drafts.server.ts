import type { AppLoadContext, TypedResponse } from '@remix-run/node';
import { field, numberField, originOf, refusal } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { redirectWithUndo } from '#app/lib/flash.server.ts';
import { fieldsOf, type Fields } from '#domain/base/drafts.ts';

function changedElsewhere({ t }: AppLoadContext, current: Fields = {}): Error {
  const message = t('server:errors.changedElsewhere');
  return refusal({ code: 'server.changedElsewhere', message, status: 409, fields: {}, current });
}

function save(
  { api }: AppLoadContext,
  key: string,
  form: FormData,
  fields: Fields,
): Promise<Outputs['drafts']['save']> {
  return api.drafts.save({
    baseVersion: numberField(form, 'draftVersion') || 0,
    ...originOf(form),
    key,
    fields,
  });
}

/** Saves a posted form as its draft, unless another tab has saved a newer one. */
export async function keepDraft(
  context: AppLoadContext,
  key: string,
  form: FormData,
  fields: Fields,
): Promise<void> {
  if ((await save(context, key, form, fields)).outcome === 'conflict') throw changedElsewhere(context);
}

/** Ends the draft of a form that has been dealt with. A newer one from another tab stays. */
export async function endDraft(context: AppLoadContext, key: string, form: FormData): Promise<void> {
  await save(context, key, form, {});
}

/**
 * Brings a form that edits stored texts up to date with what they are by now. A field that its sender left alone
 * takes the newer text, and one that both have changed refuses the form.
 */
export function freshen(context: AppLoadContext, form: FormData, stored: Fields): void {
  const sent = fieldsOf(form);
  const clashes: Fields = {};
  for (const [name, now] of Object.entries(stored)) {
    const [was, typed = ''] = [sent[`was.${name}`], sent[name]];
    if (was === undefined || was === now || typed.trim() === now) continue;
    if (typed !== was) clashes[name] = now;
    else if (now === '' && field(form, name) === 'on') form.delete(name);
    else form.set(name, now);
  }
  if (Object.keys(clashes).length > 0) throw changedElsewhere(context, clashes);
}

/** Discards a draft at its writer's wish, and leads to a page that offers to take that back. */
export async function discardDraft(
  { api, t }: AppLoadContext,
  key: string,
  backTo: string,
): Promise<TypedResponse<never>> {
  return redirectWithUndo(backTo, t('common:draft.discarded'), await api.drafts.discard({ key }));
}
