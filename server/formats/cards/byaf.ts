import { posix } from 'node:path';
import { z } from 'zod';
import * as field from '#domain/characters/cards/fields.ts';
import { AppError } from '#server/platform/errors.ts';
import { validate } from './dialects.ts';

const listOf = <Item>(item: z.ZodType<Item>, max: number): z.ZodType<Item[]> =>
  z.preprocess((value) => value ?? [], field.list(item, max));
const said = listOf(z.object({ text: field.text }), 1000);

const manifestSchema = z.object({
  characters: field.texts,
  scenarios: listOf(field.text, 100),
  author: field.optional(z.object({ name: field.text, backyardURL: field.text })),
});
const characterSchema = z.object({
  name: field.text,
  displayName: field.text,
  persona: field.text,
  loreItems: listOf(z.object({ key: field.text, value: field.text }), 5000),
  images: listOf(z.object({ path: field.text, label: field.text }), 1000),
});
const scenarioSchema = z.looseObject({
  narrative: field.text,
  formattingInstructions: field.text,
  firstMessages: said,
  exampleMessages: said,
  backgroundImage: field.text,
});
const bookkeeping = ['schemaVersion', '$schema', 'title'];

/** Backyard writes `{character}` and `{user}`, with a `#` in front of a speaker. */
const withMacros = (text: string): string =>
  text.replace(/#?(?<!\{)\{(character|user)\}(?!\})/gi, (_macro, name: string) =>
    name.toLowerCase() === 'user' ? '{{user}}' : '{{char}}',
  );

function assetOf(type: string, name: string, path: string): object {
  return { type, name, uri: `embeded://${path}`, ext: posix.extname(path).slice(1).toLowerCase() };
}

/** A Backyard archive as a card, from its first character and scenario. The other scenarios give their greetings. */
export async function readByaf(
  manifestJson: unknown,
  readJson: (path: string) => Promise<unknown>,
): Promise<{ json: object; dropped: string[] }> {
  if (!field.isRecord(manifestJson) || !('characters' in manifestJson))
    throw new AppError('files.archiveHasNoCard');
  const manifest = validate(manifestSchema, manifestJson);
  const [characterPath = '', ...dropped] = manifest.characters;
  const characterJson = await readJson(characterPath);
  if (characterJson === undefined) throw new AppError('files.archiveDamaged');
  const character = validate(characterSchema, characterJson);

  const scenarios: z.output<typeof scenarioSchema>[] = [];
  for (const path of manifest.scenarios) {
    const json = await readJson(path);
    if (json === undefined) throw new AppError('files.archiveDamaged');
    const scenario = validate(scenarioSchema, json);
    const used = [
      ...bookkeeping,
      ...(scenarios.length === 0 ? Object.keys(scenarioSchema.shape) : ['firstMessages', 'backgroundImage']),
    ];
    for (const [name, value] of Object.entries(scenario))
      if (!used.includes(name) && field.holdsSomething(value))
        dropped.push(`${posix.basename(path)}: ${name}`);
    scenarios.push(scenario);
  }

  const [first] = scenarios;
  const [greeting, ...others] = scenarios.flatMap(({ firstMessages }) =>
    firstMessages.map(({ text }) => withMacros(text)),
  );
  const entries = character.loreItems.map(({ key, value }) => ({
    keys: withMacros(key),
    content: withMacros(value),
  }));
  const data = {
    name: character.displayName || character.name,
    nickname: character.displayName && character.name !== character.displayName ? character.name : undefined,
    description: withMacros(character.persona),
    scenario: withMacros(first?.narrative ?? ''),
    system_prompt: withMacros(first?.formattingInstructions ?? ''),
    mes_example: first?.exampleMessages.map(({ text }) => `<START>\n${withMacros(text)}`).join('\n'),
    first_mes: greeting,
    alternate_greetings: others,
    character_book: entries.length > 0 ? { recursive_scanning: false, entries } : undefined,
    creator: manifest.author?.name,
    creator_notes: manifest.author?.backyardURL,
    assets: [
      ...character.images.map(({ path, label }, index) =>
        assetOf(
          'icon',
          index === 0 ? 'main' : label || String(index),
          posix.join(posix.dirname(characterPath), path),
        ),
      ),
      ...scenarios.flatMap(({ backgroundImage: path }, index) =>
        path ? [assetOf('background', String(index), path)] : [],
      ),
    ],
  };
  return { json: { spec: 'chara_card_v3', data }, dropped };
}
