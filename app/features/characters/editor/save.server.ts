import { json, type ActionFunctionArgs, type AppLoadContext } from '@remix-run/node';
import { field, numberField, optionalField, requestOf, uploadsOf } from '#app/lib/action.server.ts';
import type { Inputs } from '#app/lib/api.ts';
import { freshen } from '#app/lib/drafts/drafts.server.ts';
import { redirectWithFlash, redirectWithUndo } from '#app/lib/flash.server.ts';
import { fieldsOf } from '#domain/base/drafts.ts';
import { cardTextFields, keyLogics } from '#domain/characters/card-limits.ts';
import { splitItems } from '#domain/characters/sections.ts';
import { hideableIn } from '#domain/characters/vocabulary.ts';
import { actOnCharacter } from '../actions/action.server.ts';
import { changesOf } from '../actions/changes.server.ts';
import { itemsIn, stored, storyRows } from './stored.ts';
import type { Edited } from './types.ts';

type Update = Inputs['characters']['update'];

export async function readEdited({ api }: AppLoadContext, id: string, page = 1): Promise<Edited> {
  return {
    workshop: await api.characters.workshop({ id }),
    character: await api.characters.get({ id }),
    card: await api.cards.details({ id, page }),
    page,
  };
}

interface Saving {
  context: AppLoadContext;
  id: string;
  form: FormData;
  /** The page that the form is on. */
  here: string;
}

/** Returns the answer, unless it is the usual "saved". */
type Saver = (saving: Saving) => Promise<Response | undefined>;

/** For a `SectionForm`. It is brought up to date with what is stored by now, and then saved. */
function fresh(name: keyof typeof stored, save: (saving: Saving, edited: Edited) => Promise<unknown>): Saver {
  return async (saving) => {
    const edited = await readEdited(saving.context, saving.id);
    freshen(saving.context, saving.form, stored[name](edited));
    await save(saving, edited);
    return undefined;
  };
}

/** Without the rows that are empty, or ticked for removal. */
function storyOf(form: FormData, edited: Edited): Update['story'] {
  const isKept = (row: string): boolean =>
    !form.has(`${row}.remove`) &&
    ['name', 'age', 'description', 'start', 'rule'].some((name) => field(form, `${row}.${name}`).trim());
  const people = storyRows(edited, 'people')
    .filter(isKept)
    .map((row) => ({
      name: field(form, `${row}.name`),
      age: numberField(form, `${row}.age`),
      description: field(form, `${row}.description`),
    }));
  const values = storyRows(edited, 'values').flatMap((row, index) => {
    if (!isKept(row)) return [];
    const id = edited.character.story?.values[index]?.id;
    const named = { id, name: field(form, `${row}.name`), rule: field(form, `${row}.rule`) };
    const typed = field(form, `${row}.start`);
    if (field(form, `${row}.kind`) === 'text') return { ...named, kind: 'text' as const, start: typed };
    const [min, max] = [numberField(form, `${row}.min`), numberField(form, `${row}.max`)];
    const start = typed.trim() ? numberField(form, `${row}.start`) : min;
    return { ...named, kind: 'number' as const, min, max, start };
  });
  return { people, values };
}

const savers: Record<string, Saver> = {
  story: fresh('story', ({ context, id, form }, edited) => {
    // An old tab has no row for what was added since.
    for (const [name, text] of Object.entries(stored.story(edited)))
      if (!form.has(name)) form.set(name, text);
    return context.api.characters.update({
      id,
      story: storyOf(form, edited),
      consent: optionalField(form, 'consent'),
    });
  }),
  introduction: fresh('introduction', ({ context, form }, { character }) =>
    context.api.characters.update({
      ...changesOf(form, character),
      introduction: field(form, 'introduction'),
      tags: itemsIn(fieldsOf(form).tags) as Update['tags'],
    }),
  ),
  definition: fresh('definition', ({ context, form }, { character }) =>
    context.api.characters.update({
      ...changesOf(form, character),
      replyStyle: { length: field(form, 'length'), manner: field(form, 'manner') } as Update['replyStyle'],
    }),
  ),
  secret: fresh('secret', ({ context, id, form }) =>
    context.api.characters.update({ id, secret: field(form, 'secret') }),
  ),
  openings: fresh('openings', async ({ context: { api }, id, form }, edited) => {
    // An old tab has no box for the greetings that were added since.
    for (const [name, text] of Object.entries(stored.openings(edited)))
      if (text && !form.has(name)) form.set(name, text);
    const greetings = [...form.keys()]
      .filter((name) => name.startsWith('alternate_greetings.'))
      .map((name) => field(form, name));
    const texts = Object.fromEntries(
      [...cardTextFields, 'nickname'].map((name) => [name, field(form, name)]),
    );
    await api.characters.update({ id, greeting: field(form, 'greeting') });
    await api.cards.updateTexts({ ...texts, id, alternate_greetings: greetings });
  }),
  sharing: fresh('sharing', async ({ context: { api }, id, form }, { character }) => {
    const visibility = field(form, 'visibility');
    const shown = itemsIn(fieldsOf(form).shown);
    const hiddenSections = hideableIn(character.isStory).filter((name) => !shown.includes(name));
    const reach = { id, isPublic: visibility === 'public', isSharedByLink: visibility === 'link' };
    // In this order, nothing is for a moment shown to someone who is not meant to see it.
    if (visibility === 'private') await api.characters.setVisibility(reach);
    await api.characters.update({ id, hiddenSections, isExportable: field(form, 'isExportable') !== '' });
    if (visibility !== 'private') await api.characters.setVisibility(reach);
  }),
  async entry({ context: { api, t }, id, form, here }) {
    if (form.has('remove'))
      return redirectWithUndo(
        here,
        t('cards:lore.removed'),
        await api.cards.removeEntry({ id, ref: field(form, 'ref') }),
      );
    const keys = form.getAll('storedKey').filter((key) => typeof key === 'string');
    await api.cards.saveEntry({
      id,
      ref: optionalField(form, 'ref'),
      keys: splitItems(field(form, 'keys'), 'list', keys),
      secondary_keys: splitItems(field(form, 'secondary_keys'), 'list', keys),
      logic: keyLogics.find((logic) => logic === field(form, 'logic')),
      content: field(form, 'content'),
      enabled: form.has('enabled'),
      constant: form.has('constant'),
      ...requestOf(form),
    });
    return undefined;
  },
  async lorebook({ context: { api, t }, id, form, here }) {
    const [file = { content: '' }] = await uploadsOf(form, 'file');
    const result = await api.cards.addLorebook({ id, file, ...requestOf(form) });
    // A list is too long for a toast.
    return result.unused.length > 0
      ? json(result)
      : redirectWithFlash(here, t('cards:lore.added', { count: result.added }));
  },
};

/** Answers any form of the editor's sections. */
export async function saveSection(args: ActionFunctionArgs, id: string, form: FormData): Promise<Response> {
  const { request, context } = args;
  const { pathname, search } = new URL(request.url);
  const here = pathname + search;
  const save = Object.entries(savers).find(([intent]) => intent === field(form, 'intent'))?.[1];
  if (!save) return actOnCharacter(args, form);
  return (await save({ context, id, form, here })) ?? redirectWithFlash(here, context.t('workshop:saved'));
}

export async function writeNew(
  { request, context: { api, t } }: ActionFunctionArgs,
  form: FormData,
): Promise<Response> {
  const isStory = new URL(request.url).searchParams.get('kind') === 'story';
  const { id, isActive } = await api.characters.write({
    name: field(form, 'name'),
    ...(isStory ? { story: { people: [], values: [] } } : { age: numberField(form, 'age') }),
    gender: optionalField(form, 'gender') as Update['gender'],
    introduction: field(form, 'introduction'),
    background: { story: field(form, 'background.story') },
    greeting: field(form, 'greeting'),
    ...requestOf(form),
  });
  return redirectWithFlash(
    `/character/write/${id}/${isStory ? 'story' : 'definition'}`,
    t(isActive ? 'workshop:new.done' : 'workshop:new.doneInactive'),
  );
}
