import { eq, isNotNull } from 'drizzle-orm';
import { characters } from '#db/schema/characters/characters.ts';
import { lock } from '#db/sql.ts';
import { defaultLocale } from '#domain/locale.ts';
import { after } from '#domain/time.ts';
import { storeImage } from '#server/features/base/index.ts';
import type { Services } from '#server/platform/context.ts';
import { createImageProvider } from '#server/providers/image/index.ts';
import { addCharacter } from './add.ts';
import { guideId, type Character } from './character.ts';
import { sampleCharacters } from './demo/index.ts';
import { guideCharacter } from './guide.ts';
import { lookOf, portraitPrompt } from './writing/portrait.ts';

type Shipped = Pick<Character, 'name' | 'age' | 'gender' | 'sheet'> & { slug: string; id?: string };

async function add(services: Services, character: Shipped, createdAt: Date): Promise<void> {
  const { db, tasks } = services;
  // Always the offline artist: starting the site must not spend money.
  const artist = await createImageProvider({ provider: 'demo' });
  const prompt = portraitPrompt(character);
  const looks = [lookOf({ ...character, seed: character.slug })];
  const { image } = await artist.draw({
    kind: 'generate',
    shape: 'portrait',
    prompt,
    references: [],
    looks,
    signal: tasks.stopping,
  });
  const { hash } = await storeImage(services, image);

  await db.transaction(async () => {
    // Instances that start together take turns.
    await lock(db, 'seed-characters');
    if ((await db.$count(characters, eq(characters.slug, character.slug))) > 0) return;
    const shipped = { ...character, locale: defaultLocale, isPublic: true, createdAt };
    await addCharacter(services, shipped, { hash, prompt, origin: 'new_character' });
  });
}

/** The guide always, and the samples in demo mode. */
export async function seedCharacters(services: Services): Promise<void> {
  const { db, clock, config } = services;
  const shipped: Shipped[] = [
    { id: guideId, slug: 'guide', ...guideCharacter(defaultLocale) },
    ...(config.seedDemo ? sampleCharacters : []),
  ];
  const present = await db
    .select({ slug: characters.slug })
    .from(characters)
    .where(isNotNull(characters.slug));
  const now = clock.now();
  for (const [index, character] of shipped.entries()) {
    // A millisecond apart, so that a newest-first list shows them in this order.
    if (!present.some(({ slug }) => slug === character.slug))
      await add(services, character, after(now, -index));
  }
}
