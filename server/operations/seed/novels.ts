import { sql } from 'drizzle-orm';
import { novels } from '#db/schema/novels/novels.ts';
import { documentFromText } from '#domain/novels/document.ts';
import { usualPublishTime } from '#domain/novels/limits.ts';
import { genres, weekdays } from '#domain/novels/vocabulary.ts';
import { after, day } from '#domain/time.ts';
import { searchTermsOf, summaryOf } from '#server/features/novels/index.ts';
import { sampleSerials } from './samples/index.ts';
import { idOf, inStretches, type Sowing } from './sowing.ts';
import { heroes, plots, tags } from './words.ts';

const texts = 100;
const episodeLength = 5000;
const novelsAtOnce = 100;

const sampleEpisodes = sampleSerials.flatMap((serial) => serial.episodes);
const paragraphs = sampleEpisodes.flatMap(({ text }) => text.trim().split('\n'));
const openGenres = genres.filter((genre) => genre !== 'adult');

/** Episodes share a hundred texts, shuffled from the sample serials' paragraphs. */
async function writeTexts({ db, random }: Sowing): Promise<void> {
  await db.execute(
    sql`create temporary table texts (index int primary key, title text, document jsonb, spaced int, unspaced int) on commit drop`,
  );
  for (let index = 0; index < texts; index++) {
    let text = random.pick(paragraphs);
    while (text.length < episodeLength) text += `\n${random.pick(paragraphs)}`;
    const content = {
      title: random.pick(sampleEpisodes).title,
      document: documentFromText(text),
      authorNote: '',
    };
    const { charactersWithSpaces, charactersWithoutSpaces } = summaryOf(content);
    await db.execute(
      sql`insert into texts values (${index}, ${content.title}, ${JSON.stringify(content.document)}::text::jsonb,
        ${charactersWithSpaces}, ${charactersWithoutSpaces})`,
    );
  }
}

/** The first of every 200 novels has 100 episodes, and most of the others a handful. */
async function addNovels({ db, random, clock }: Sowing, first: number, last: number): Promise<void> {
  const rows = Array.from({ length: last - first + 1 }, (_, index) => {
    const n = first + index;
    const named = {
      title: `${random.pick(heroes)}의 ${random.pick(plots)}`,
      description: random.sample(paragraphs, 3).join('\n'),
      tags: random.sample(tags, 3),
    };
    const createdAt = after(clock.now(), -random.int(101, 365) * day);
    return {
      ...named,
      id: idOf('novel', sql`${n}::int`),
      authorId: idOf('user', sql`${Math.ceil(n / 2)}::int`),
      genres: random.sample(openGenres, random.int(1, 3)),
      ageRating: random.pick(['all', 'teen'] as const),
      locale: 'ko' as const,
      publishDays: random.sample(weekdays, random.int(0, 3)),
      publishTime: usualPublishTime,
      isAiAssisted: true,
      searchTerms: searchTermsOf(named),
      episodeCount: n % 200 === 1 ? 100 : Math.floor(12 ** random.next()),
      firstPublishedAt: createdAt,
      lastPublishedAt: after(clock.now(), -random.int(0, 100 * day)),
      createdAt,
      updatedAt: createdAt,
    };
  });
  await db.insert(novels).values(rows);
}

export async function sowNovels(sowing: Sowing): Promise<void> {
  const total = sowing.sizes.novels;
  await writeTexts(sowing);
  for (let first = 1; first <= total; first += novelsAtOnce)
    await addNovels(sowing, first, Math.min(total, first + novelsAtOnce - 1));

  await inStretches(sowing, 'Novels', total, (numbers) => [
    sql`with written as materialized (
        select ${idOf('episode', sql`n || '.' || number`)} as id, novels.id as novel_id, number, texts.*,
          first_published_at + (last_published_at - first_published_at) * number / episode_count as at
        from ${numbers} join novels on novels.id = ${idOf('novel', sql`n`)}
        cross join generate_series(1, episode_count) as number
        join texts on index = (n + number) % ${texts}::int
      ), listed as (
        insert into episodes (id, novel_id, status, number, title, label, subtitle, characters_with_spaces, characters_without_spaces,
          price, is_ai_assisted, published_at, created_at, updated_at)
        select id, novel_id, 'published', number, title, number::text, title, spaced, unspaced, 100 * (number > 5)::int, true, at, at, at from written
      ), published as (
        insert into episode_texts (episode_id, document, author_note) select id, document, '' from written
      )
      insert into episode_drafts (episode_id, title, document, author_note, characters, saved_at, published_version)
      select id, title, document, '', spaced, at, 1 from written`,
  ]);
}
