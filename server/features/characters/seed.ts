import { eq, isNotNull } from 'drizzle-orm';
import { characters } from '#db/schema/characters/characters.ts';
import { lock } from '#db/sql.ts';
import { cardSchema } from '#domain/characters/cards/card.ts';
import { defaultLocale } from '#domain/locale.ts';
import { after } from '#domain/time.ts';
import { storeImage } from '#server/features/base/index.ts';
import type { Services } from '#server/platform/context.ts';
import { sketchPortrait } from '#server/providers/image/index.ts';
import { addCharacter } from './add.ts';
import { guideId, type Character } from './character.ts';
import { guideCharacter } from './guide.ts';
import { lookOf, portraitPrompt } from './writing/portrait.ts';

export type ShippedCharacter = Pick<Character, 'name' | 'age' | 'gender' | 'sheet'> &
  Partial<Pick<Character, 'story' | 'replyStyle' | 'introduction'>> & {
    slug: string;
    id?: string;
    tags?: Character['tags'];
    /** Other ways for a chat to open. */
    greetings?: string[];
  };

async function add(services: Services, character: ShippedCharacter, createdAt: Date): Promise<void> {
  const { db } = services;
  const prompt = portraitPrompt(character);
  // A sketch, since starting the site must not spend money.
  const image = await sketchPortrait(lookOf({ ...character, seed: character.slug }));
  const { hash } = await storeImage(services, image);

  await db.transaction(async () => {
    // Instances that start together take turns.
    await lock(db, 'seed-characters');
    if ((await db.$count(characters, eq(characters.slug, character.slug))) > 0) return;
    const { greetings, ...own } = character;
    const card = greetings && cardSchema.parse({ data: { alternate_greetings: greetings } });
    const shipped = { ...own, card, locale: defaultLocale, isPublic: true, createdAt };
    await addCharacter(services, shipped, { hash, prompt, origin: 'new_character' });
  });
}

/** Adds the guide and any other characters of the site's own, once each. */
export async function seedCharacters(services: Services, others: ShippedCharacter[] = []): Promise<void> {
  const { db, clock } = services;
  const shipped = [{ id: guideId, slug: 'guide', ...guideCharacter(defaultLocale) }, ...others];
  const present = await db
    .select({ slug: characters.slug, createdAt: characters.createdAt })
    .from(characters)
    .where(isNotNull(characters.slug));
  const newest = present.find(({ slug }) => slug === 'guide')?.createdAt ?? clock.now();
  for (const [index, character] of shipped.entries()) {
    // A millisecond apart, so that a newest-first list shows them in this order.
    if (!present.some(({ slug }) => slug === character.slug))
      await add(services, character, after(newest, -index));
  }
}
