import { sql } from 'drizzle-orm';
import { creationInput } from '#domain/characters/creation.ts';
import type { CharacterSheet } from '#domain/characters/sheet.ts';
import { genreTags, situationTags } from '#domain/characters/tags.ts';
import { personalityTypes, relationships } from '#domain/characters/vocabulary.ts';
import { storeImage } from '#server/features/base/index.ts';
import { composeSheet, lookOf, searchTermsOf } from '#server/features/characters/index.ts';
import { sketchPortrait } from '#server/providers/image/index.ts';
import { demoSheet } from '#server/providers/model/demo/characters/sheet.ts';
import { idOf, inStretches, pick, type Sowing } from './sowing.ts';
import { nameSyllables, surnames } from './words.ts';

const mostSheets = 2500;
const mostPortraits = 40;

interface Figure {
  name: string;
  age: number;
  gender: 'female' | 'male';
  sheet: CharacterSheet;
}

function invent({ random }: Sowing, index: number): Figure {
  const figure = {
    name: random.pick(surnames) + random.sample(nameSyllables, 2).join(''),
    age: random.int(19, 45),
    gender: index % 2 ? ('female' as const) : ('male' as const),
  };
  const brief = creationInput.parse({
    ...figure,
    personality: random.pick(personalityTypes),
    relationship: random.pick(relationships),
  });
  return { ...figure, sheet: composeSheet(brief, demoSheet(brief, 'ko', String(index))) };
}

async function drawPortrait(sowing: Sowing, figure: Figure): Promise<string> {
  const image = await sketchPortrait(lookOf({ ...figure, seed: figure.name }));
  return (await storeImage(sowing, image)).hash;
}

/** Characters share a few thousand sheets and a few portraits. Four in five are public. */
export async function sowCharacters(sowing: Sowing): Promise<void> {
  const { db, sizes, now } = sowing;
  const sheets = Math.min(mostSheets, sizes.characters);
  const portraits: string[] = [];
  await db.execute(
    sql`create temporary table figures (index int primary key, name text, age int, gender text, sheet jsonb, terms tsvector, portrait text) on commit drop`,
  );
  const stage = sowing.progress('Character sheets', sheets);
  for (let index = 0; index < sheets; index++) {
    const figure = invent(sowing, index);
    if (index < Math.min(mostPortraits, sheets / 20)) portraits.push(await drawPortrait(sowing, figure));
    await db.execute(
      sql`insert into figures values (${index}, ${figure.name}, ${figure.age}, ${figure.gender},
        ${JSON.stringify(figure.sheet)}::text::jsonb, ${searchTermsOf(figure)}, ${portraits[index % portraits.length]})`,
    );
    stage.advance();
  }
  stage.finish();

  await inStretches(sowing, 'Characters', sizes.characters, (numbers) => [
    sql`with added as (
        insert into characters (id, owner_id, name, age, gender, sheet, locale, search_terms, portrait_hash,
          is_portrait_confirmed, is_saved, is_public, tags, created_at, updated_at)
        select ${idOf('character', sql`n`)}, ${idOf('user', sql`1 + n / 3`)}, name, age, gender, sheet, 'ko', terms, portrait,
          true, true, n % 5 > 0, array[${pick([...genreTags])}, ${pick([...situationTags])}],
          ${now} - random() * interval '365 days', ${now}
        from ${numbers} join figures on index = n % ${sheets}::int
        returning id, portrait_hash, created_at
      )
      insert into character_images (character_id, hash, prompt, applied_at, created_at)
      select id, portrait_hash, '', created_at, created_at from added`,
  ]);
}
