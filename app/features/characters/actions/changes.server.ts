import { field, numberField, optionalField } from '#app/lib/action.server.ts';
import type { Inputs, Outputs } from '#app/lib/api.ts';
import { editedAge } from '#domain/characters/limits.ts';
import { textAt, withValue } from '#domain/characters/paths.ts';
import { sheetFields, splitItems, type SheetField } from '#domain/characters/sections.ts';
import { sliderGroups } from '#domain/characters/sliders.ts';

type Update = Inputs['characters']['update'];

export function slidersOf(form: FormData): Record<string, Record<string, number>> {
  const groups = sliderGroups.map(({ group, names }) => {
    const moved = names.filter((name) => form.has(`${group}.${name}`));
    return [
      group,
      Object.fromEntries(moved.map((name) => [name, numberField(form, `${group}.${name}`)])),
    ] as const;
  });
  return Object.fromEntries(groups);
}

function valueOf(form: FormData, { path, kind }: SheetField, current: object): unknown {
  const typed = field(form, path);
  if (kind === 'age') return typed.trim() === '' ? editedAge.whenEmpty : numberField(form, path);
  return kind === 'list' || kind === 'lines'
    ? splitItems(typed, kind, textAt(current, path, '\n').split('\n'))
    : typed;
}

/** Only the fields that were retyped. */
export function changesOf(
  form: FormData,
  { id, name, age, gender, sheet }: Outputs['characters']['get'],
): Update {
  const current = { name, age, gender, ...sheet };
  const flat = (text: string): string => text.replace(/[\r\n]/g, '');
  const isRetyped = ({ path, kind }: SheetField): boolean =>
    form.has(path) &&
    (kind === 'text' || kind === 'lines' || flat(field(form, path)) !== flat(textAt(current, path)));
  const update = sheetFields
    .filter(isRetyped)
    .reduce<Update>((all, edited) => withValue(all, edited.path, valueOf(form, edited, current)), {
      id,
      consent: optionalField(form, 'consent'),
    });
  return form.has('stats.charm') ? withValue(update, 'personality.trpgData', slidersOf(form)) : update;
}
