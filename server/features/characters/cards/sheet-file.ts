import { cardSchema } from '#domain/characters/cards/card.ts';
import { holdsSomething, isRecord } from '#domain/characters/cards/fields.ts';
import { textAt, valueAt, withValue } from '#domain/characters/paths.ts';
import { splitItems, writtenFields } from '#domain/characters/sections.ts';
import { blankSheet, type CharacterSheet } from '#domain/characters/sheet.ts';
import { sliderGroups } from '#domain/characters/sliders.ts';
import { storySchema } from '#domain/characters/story.ts';
import { trpgData, type TrpgData } from '#domain/characters/trpg.ts';
import { attitudes, personalityTypes, relationships } from '#domain/characters/vocabulary.ts';
import { isLocale, locales } from '#domain/locale.ts';
import type { CardFile } from '#server/formats/cards/read.ts';
import { listUnused, unusedInCard } from '#server/formats/cards/unused.ts';
import { AppError } from '#server/platform/errors.ts';
import { findText } from '#server/platform/i18n.ts';
import type { Character } from '../character.ts';
import { fitSheet } from '../writing/fit.ts';
import { toV3Card } from './convert.ts';
import { readAge, readGender } from './stated.ts';

type Fields = Record<string, unknown>;

/** The admin's export: the character as one flat record. */
export function toSheetFile({
  id,
  name,
  age,
  gender,
  locale,
  version,
  sheet,
  card,
  story,
  createdAt,
  updatedAt,
}: Character): object {
  return {
    id,
    name,
    age,
    gender,
    locale,
    version,
    createdAt,
    updatedAt,
    ...sheet,
    card,
    ...(story && { story }),
  };
}

const groupAliases = { behaviorTraits: 'behavior', dialogueStyle: 'dialogue', stats: 'ability' };
const fold = (name: string): string => name.replace(/[\s_]/g, '').toLowerCase();

/** A name, and its label in every language. */
function spellings(name: string, key: string): string[] {
  return [name, ...locales.flatMap((locale) => findText(locale, key) ?? [])].map(fold);
}

function readSliders(data: unknown): TrpgData | null {
  if (!isRecord(data)) return null;
  const groups = sliderGroups.map(({ group, names, min, max }) => {
    const given = data[group] ?? data[groupAliases[group]];
    const entries = Object.entries(isRecord(given) ? given : {});
    const values = names.flatMap((name) => {
      const known = spellings(
        name,
        group === 'stats' ? `profile:ability.${name}` : `profile:trait.${name}.name`,
      );
      const figure = entries.find(([key]) => known.includes(fold(key)))?.[1];
      const value = typeof figure === 'number' || typeof figure === 'string' ? Number(figure) : Number.NaN;
      return Number.isFinite(value) ? [[name, Math.min(max, Math.max(min, Math.round(value)))] as const] : [];
    });
    return [group, Object.fromEntries(values)] as const;
  });
  return trpgData.parse(Object.fromEntries(groups));
}

/** Milliseconds, seconds, a date as text, or an object with `seconds`. */
function readMoment(value: unknown): string | undefined {
  const given = isRecord(value) ? (value.seconds ?? value._seconds) : value;
  if (typeof given !== 'number' && typeof given !== 'string') return undefined;
  const figure = Number(given);
  const date = new Date(Number.isNaN(figure) ? given : figure < 1e11 ? figure * 1000 : figure);
  return date.getTime() > 0 ? date.toISOString() : undefined;
}

function readSheet(json: Fields): CharacterSheet {
  const source =
    typeof json.background === 'string' ? { ...json, background: { story: json.background } } : json;
  const texts = writtenFields.reduce((sheet, { path, kind }) => {
    const isList = kind === 'list' || kind === 'lines';
    const text = textAt(source, path, '\n');
    return withValue(
      sheet,
      path,
      isList ? splitItems(text, Array.isArray(valueAt(source, path)) ? 'lines' : kind) : text,
    );
  }, blankSheet());
  const typeAt = (path: string): (typeof personalityTypes)[number] | undefined =>
    personalityTypes.find((type) =>
      spellings(type, `personalities:${type}.name`).includes(fold(textAt(source, path))),
    );
  const sliders =
    fold(textAt(source, 'personality.primary')) === 'trpg'
      ? readSliders(valueAt(source, 'personality.trpgData') ?? {})
      : null;
  return fitSheet({
    ...texts,
    personality: {
      ...texts.personality,
      primary: sliders ? 'trpg' : (typeAt('personality.primary') ?? 'custom'),
      secondary: typeAt('personality.secondary') ?? null,
      trpgData: sliders,
    },
    relationships: {
      ...texts.relationships,
      type: relationships.find((type) => type === valueAt(source, 'relationships.type')) ?? 'other',
      attitude:
        attitudes.find((attitude) => attitude === valueAt(source, 'relationships.attitude')) ?? 'friendly',
    },
  });
}

/** Reads the admin's export, in its older shapes too, as a card. */
export function readSheetFile(json: Fields): CardFile {
  const name = textAt(json, 'name').trim();
  if (name === '') throw new AppError('files.cardHasNoName');
  const own = {
    age: readAge(json.age),
    gender: readGender(json.gender),
    locale: isLocale(json.locale) ? json.locale : undefined,
    sheet: readSheet(json),
    story: storySchema.safeParse(json.story).data,
  };
  if (
    !json.card &&
    !own.story &&
    !own.sheet.personality.trpgData &&
    !writtenFields.some(({ path }) => textAt(own.sheet, path))
  )
    throw new AppError('files.cardIsEmpty');
  const card = toV3Card({ ...own, name, card: cardSchema.safeParse(json.card).data ?? null });
  const known = [
    'id',
    'name',
    'version',
    'card',
    'createdAt',
    'updatedAt',
    ...Object.keys(own),
    ...Object.keys(own.sheet),
  ];
  const others = Object.keys(json).filter((key) => !known.includes(key) && holdsSomething(json[key]));
  return {
    card: withValue(card, 'data.extensions.inyeon.createdAt', readMoment(json.createdAt)),
    unused: listUnused([...unusedInCard(card), ...others.map((key) => ['dropped', key] as const)]),
  };
}
