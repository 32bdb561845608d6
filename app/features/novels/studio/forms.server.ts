import type { AppLoadContext } from '@remix-run/node';
import { field, numberField, optionalField, uploadsOf } from '#app/lib/action.server.ts';
import type { Inputs } from '#app/lib/api.ts';
import type { Warnings } from './episode-dialogs.tsx';
import { fieldsOfForm } from './novel-fields.ts';

type Settings = Inputs['studio']['novels']['create'];

export async function settingsOf(form: FormData): Promise<Settings> {
  const [cover] = await uploadsOf(form, 'cover');
  return {
    ...fieldsOfForm(form),
    // A page that was opened before it had this field must not remove one.
    penName: form.has('penName') ? field(form, 'penName') : undefined,
    freeSchedule: form.has('freeSchedule'),
    coverTheme: optionalField(form, 'coverTheme') ?? null,
    cover: cover ?? (form.has('removeCover') ? null : undefined),
  } as Settings;
}

export function priceOf(form: FormData): { isFree: boolean; price?: number } {
  return field(form, 'access') === 'free'
    ? { isFree: true }
    : { isFree: false, price: numberField(form, 'price') };
}

/** A number in the address, such as where a page begins. What is no number is left for the procedure to refuse. */
export function numberParam(search: URLSearchParams, name: string): number | undefined {
  const typed = optionalField(search, name);
  return typed === undefined ? undefined : Number(typed);
}

/** What to say before one episode is published, or without `id` the novel's drafts. */
export async function warningsOf(
  api: AppLoadContext['api'],
  subject: { novelId: string; id?: string },
): Promise<Warnings> {
  return [...(await api.studio.episodes.warnings(subject)), ...(await api.enhancements.warnings(subject))];
}
