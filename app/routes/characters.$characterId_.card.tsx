import type { ActionFunctionArgs, AppLoadContext, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { useEffect, useState, type ReactElement } from 'react';
import { EntryForm } from '#app/features/characters/cards/entry-form.tsx';
import { fieldsOfTexts, TextsForm } from '#app/features/characters/cards/texts-form.tsx';
import { UnusedList } from '#app/features/characters/cards/unused-list.tsx';
import { loadCharacterPage } from '#app/features/characters/vault/dialogs.server.ts';
import { act, field, optionalField, requestOf, uploadsOf, type Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { unsavedUnder } from '#app/lib/drafts/device.ts';
import { freshen } from '#app/lib/drafts/drafts.server.ts';
import { redirectWithFlash, redirectWithUndo } from '#app/lib/flash.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useViewer } from '#app/lib/root-data.ts';
import { useActionResult } from '#app/lib/submission.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Button } from '#app/ui/button.tsx';
import { Card } from '#app/ui/card.tsx';
import { Form } from '#app/ui/form.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { useForm } from '#app/ui/use-form.ts';
import { useHydrated } from '#app/ui/use-hydrated.ts';
import { cardEditLimits, cardTextFields, keyLogics } from '#domain/characters/card-limits.ts';
import { splitItems } from '#domain/characters/sections.ts';

export const handle: RouteHandle = { i18n: ['cards'] };
export const meta = pageMeta<'cards', typeof loader>('cards', (t, data) =>
  t('editor.title', { name: data?.name }),
);

export function loader(
  args: LoaderFunctionArgs,
): Promise<Outputs['cards']['details'] & { id: string; page: number }> {
  const page = Number(new URL(args.request.url).searchParams.get('page') ?? 1);
  return loadCharacterPage(args, async (id) => ({
    id,
    page,
    ...(await args.context.api.cards.details({ id, page })),
  }));
}

type AddedLore = Outputs['cards']['addLorebook'];

/** Returns what to tell the user. */
async function edit(context: AppLoadContext, id: string, form: FormData): Promise<string> {
  const { api, t } = context;
  if (field(form, 'intent') === 'texts') {
    const stored = fieldsOfTexts((await api.cards.details({ id })).texts);
    freshen(context, form, stored);
    // An old tab has no box for the greetings that were added since.
    for (const [name, text] of Object.entries(stored)) if (text && !form.has(name)) form.set(name, text);
    const greetings = [...form.keys()]
      .filter((name) => name.startsWith('alternate_greetings.'))
      .map((name) => field(form, name));
    const texts = Object.fromEntries(
      [...cardTextFields, 'nickname'].map((name) => [name, field(form, name)]),
    );
    await api.cards.updateTexts({ ...texts, id, alternate_greetings: greetings });
  } else {
    const stored = form.getAll('storedKey').filter((key) => typeof key === 'string');
    await api.cards.saveEntry({
      id,
      ref: optionalField(form, 'ref'),
      keys: splitItems(field(form, 'keys'), 'list', stored),
      secondary_keys: splitItems(field(form, 'secondary_keys'), 'list', stored),
      logic: keyLogics.find((logic) => logic === field(form, 'logic')),
      content: field(form, 'content'),
      enabled: form.has('enabled'),
      constant: form.has('constant'),
      ...requestOf(form),
    });
  }
  return t('cards:editor.saved');
}

export function action({ request, context, params }: ActionFunctionArgs): Promise<Response | AddedLore> {
  const { pathname, search } = new URL(request.url);
  const id = params.characterId ?? '';
  return act(request, async (form) => {
    if (field(form, 'intent') === 'lorebook') {
      const [file = { content: '' }] = await uploadsOf(form, 'file');
      const result = await context.api.cards.addLorebook({ id, file, ...requestOf(form) });
      // A list is too long for a toast.
      if (result.unused.length > 0) return result;
      return redirectWithFlash(pathname + search, context.t('cards:lore.added', { count: result.added }));
    }
    if (!form.has('remove')) return redirectWithFlash(pathname + search, await edit(context, id, form));
    const removed = await context.api.cards.removeEntry({ id, ref: field(form, 'ref') });
    return redirectWithUndo(pathname + search, context.t('cards:lore.removed'), removed);
  });
}

export default function CardEditor(): ReactElement {
  const { t } = useTranslation('cards');
  const { id, page, name, texts, entries, entryCount } = useLoaderData<typeof loader>();
  const result = useActionResult<() => Rejection | AddedLore>();
  const rejection = result && 'failure' in result ? result : undefined;
  const lorebook = useForm({ intent: 'lorebook', once: true });
  const hydrated = useHydrated();
  const holder = useViewer()?.id ?? '';
  const drafts = `lore:${id}:${page}:`;
  // An entry that has changed elsewhere is gone from the list, so its text comes back in a form for a new one.
  const isGone = (ref: string | undefined): boolean =>
    Boolean(ref) && !entries.some((entry) => entry.ref === ref);
  const stranded = isGone(rejection?.values.ref) ? rejection : undefined;
  const [unsaved, setUnsaved] = useState<string[]>([]);
  useEffect(() => setUnsaved(unsavedUnder(`${holder}:${drafts}`)), [holder, drafts, entries]);
  return (
    <Page canvas width="read">
      <PageHeader
        title={t('editor.title', { name })}
        description={t('editor.lead', { char: '{{char}}', user: '{{user}}' })}
        action={<ButtonLink to={`/characters/${id}`}>{t('editor.back')}</ButtonLink>}
      />
      <Card as="section" title={t('editor.texts')}>
        <TextsForm texts={texts} />
      </Card>
      <Card as="section" title={t('lore.title', { total: entryCount })} className="mt-4">
        <p className="mb-4 text-text-3">{t('lore.lead')}</p>
        <div className="grid grid-cols-1 gap-2">
          {entries.map((entry, index) => (
            <EntryForm key={`${index}/${entry.ref}`} entry={entry} draft={drafts + entry.ref} />
          ))}
          <p className="flex justify-between empty:hidden">
            {page > 1 && <ButtonLink to={`?page=${page - 1}`}>{t('lore.previous')}</ButtonLink>}
            {page * cardEditLimits.entriesPerPage < entryCount && (
              <ButtonLink to={`?page=${page + 1}`} className="ml-auto">
                {t('lore.next')}
              </ButtonLink>
            )}
          </p>
          {hydrated && stranded && <Notice tone="danger">{stranded.failure.message}</Notice>}
          {unsaved.filter(isGone).map((ref) => (
            <EntryForm key={ref} draft={drafts + ref} />
          ))}
          <EntryForm key={entryCount} draft={`lore:${id}`} stranded={hydrated ? undefined : stranded} />
        </div>
        <Form form={lorebook} encType="multipart/form-data" preventScrollReset className="mt-6 grid gap-2">
          <TextField
            type="file"
            name="file"
            required
            label={t('lore.file')}
            error={lorebook.failure?.message}
          />
          <Button type="submit">{t('lore.import')}</Button>
          {result && 'unused' in result && (
            <>
              <Notice tone="success">{t('lore.added', { count: result.added })}</Notice>
              <UnusedList parts={result.unused} />
            </>
          )}
        </Form>
      </Card>
    </Page>
  );
}
