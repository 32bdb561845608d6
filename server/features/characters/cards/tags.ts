import type { Card } from '#domain/characters/cards/card.ts';
import { characterTags, maxTags, romanticTags, type CharacterTag } from '#domain/characters/tags.ts';
import { locales } from '#domain/locale.ts';
import { isMinor } from '#server/features/base/index.ts';
import { translator } from '#server/platform/i18n.ts';
import { ownPartOf } from './own-part.ts';

/** What other sites call some of our tags. */
const aliases: Partial<Record<CharacterTag, string[]>> = {
  martialArts: ['wuxia', 'murim'],
  scienceFiction: ['sci-fi'],
  workplace: ['office', '오피스'],
  school: ['학원', '학원물'],
  childhoodFriends: ['childhood friend'],
  rivals: ['rival'],
  celebrity: ['idol', '아이돌'],
  otherWorld: ['isekai'],
  regression: ['회귀', '빙의', 'reincarnation'],
};

const fold = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s#_-]/g, '');

/** Those of our tags that a card names, in any of the five languages. */
export function tagsIn(card: Card, age: number): CharacterTag[] {
  const named = new Set((ownPartOf(card).genres ?? card.data.tags).map(fold));
  const namesOf = (tag: CharacterTag): string[] => [
    tag,
    ...(aliases[tag] ?? []),
    ...locales.map((locale) => translator(locale)(`characters:tags.${tag}`)),
  ];
  return characterTags
    .filter((tag) => namesOf(tag).some((name) => named.has(fold(name))))
    .filter((tag) => !(isMinor(age) && romanticTags.includes(tag)))
    .slice(0, maxTags);
}
