import { sql, type SQL } from 'drizzle-orm';
import { indexTerms } from '#domain/base/search/lexemes.ts';
import { locales } from '#domain/locale.ts';
import { translator } from '#server/platform/i18n.ts';
import type { Character } from '../character.ts';

/** A character is found by its name, line, traits and occupation, and by its personality in any language. */
export function searchTermsOf({ name, sheet }: Pick<Character, 'name' | 'sheet'>): SQL {
  const { primary, traits } = sheet.personality;
  const typeNames = locales.map((locale) => translator(locale)(`personalities:${primary}.name`));
  const about = [sheet.tagline, sheet.background.occupation, ...traits, ...typeNames].join('\n');
  const terms = new Set([...indexTerms(name, { initials: true }), ...indexTerms(about)]);
  return sql`array_to_tsvector(string_to_array(${[...terms].join(' ')}, ' '))`;
}
