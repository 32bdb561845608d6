import { withValue } from '#domain/characters/paths.ts';
import { sheetFields } from '#domain/characters/sections.ts';
import { romanticTags } from '#domain/characters/tags.ts';
import type { Removal } from '#domain/failure.ts';
import {
  cardForMinor,
  romanticChoices,
  sheetTextsForMinor,
  withoutUnfit,
  type CleanedCard,
} from '#server/features/base/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { findText, translator } from '#server/platform/i18n.ts';
import { sha256 } from '#server/platform/secrets.ts';
import type { Character } from '../character.ts';

type Words = Pick<Character, 'sheet' | 'card' | 'introduction' | 'secret' | 'tags'>;

/** A character's words without their romance, and a list of all that they lost. `ready` is this card, cleaned already. */
export function withoutRomance(
  { locale }: UserContext,
  { sheet, card, ...own }: Words,
  ready: CleanedCard | undefined,
): Words & { removals: Removal[] } {
  const t = translator(locale);
  const removals: Removal[] = [];
  let cleaned = sheetTextsForMinor(sheet, (field, text) => {
    const name = sheetFields.find(({ path }) => path === field)?.label;
    removals.push({ field, label: name ? t(`profile:sheet.${name}`) : field, text });
  });
  for (const { name, path, instead } of romanticChoices(sheet)) {
    cleaned = withValue(cleaned, path, instead);
    removals.push({ field: path, label: t(`profile:sheet.${name}`), text: t(`profile:removals.${name}`) });
  }
  const lose = (field: keyof typeof own, text: string): void =>
    void removals.push({ field, label: t(`characters:fields.${field}`), text });
  const introduction = withoutUnfit(own.introduction, (text) => lose('introduction', text));
  const secret = withoutUnfit(own.secret, (text) => lose('secret', text));
  const tags = own.tags.filter((tag) => !romanticTags.includes(tag));
  for (const tag of own.tags) if (!tags.includes(tag)) lose('tags', t(`characters:tags.${tag}`));
  const fit = card && (ready ?? cardForMinor(card.data));
  for (const [field, text] of fit?.removed ?? [])
    removals.push({
      field: `card.${field}`,
      label: findText(locale, `cards:fields.${field}`) ?? field,
      text,
    });
  return {
    introduction,
    secret,
    tags,
    sheet: cleaned,
    card: card && fit && { ...card, data: fit.data },
    removals,
  };
}

/** A consent names one list, so that nothing goes which the owner has not seen. */
export function assertAgreed(
  { user }: UserContext,
  { id, ownerId }: Character,
  items: Removal[],
  given: string | undefined,
): void {
  if (items.length === 0) return;
  if (ownerId !== user.id) throw new AppError('safety.ownerMustAgree', { status: 403, field: 'age' });
  const consent = sha256(JSON.stringify([id, items.map(({ field, text }) => [field, text])])).slice(0, 32);
  if (given === consent) return;
  throw new AppError('safety.romanceMustGo', {
    status: 409,
    field: 'age',
    params: { fields: [...new Set(items.map(({ label }) => label))].join(', ') },
    others: items.map(({ field }) => new AppError('safety.minorRomance', { field })),
    removals: { items, consent },
  });
}
