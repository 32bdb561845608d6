import { eq, sql } from 'drizzle-orm';
import { episodeImages, episodes, episodeTexts, novels } from '#db/schema/novels/novels.ts';
import { episodeDrafts } from '#db/schema/novels/studio.ts';
import { countCharacters } from '#domain/novels/count.ts';
import { documentFromText, documentText, type EpisodeDocument } from '#domain/novels/document.ts';
import { searchTermsOf } from '#server/features/novels/views.ts';
import { recordedName } from '#server/formats/manuscripts/index.ts';
import type { Member, Site } from './site.ts';

export interface EpisodeSeed {
  title?: string;
  /** One paragraph for each line. */
  text?: string;
  document?: EpisodeDocument;
  price?: number;
  authorNote?: string;
}

export function signUpAuthor(site: Site, standing: Parameters<Site['signUp']>[0] = {}) {
  return site.signUp({ isAuthor: true, ...standing });
}

/** A novel with no episodes. With no author, it belongs to the site. */
export async function createNovel(
  site: Site,
  author: Pick<Member, 'id'> | null,
  fields: Partial<typeof novels.$inferInsert> = {},
) {
  const now = site.services.clock.now();
  const named = { title: '달빛 우체국', description: '부치지 못한 편지가 모이는 곳.', tags: [], ...fields };
  const [novel] = await site.db
    .insert(novels)
    .values({
      authorId: author?.id,
      genres: ['fantasy'],
      ageRating: 'all',
      locale: 'ko',
      publishDays: ['mon'],
      publishTime: '20:00',
      searchTerms: searchTermsOf(named),
      createdAt: now,
      updatedAt: now,
      ...named,
    })
    .returning({ id: novels.id });
  return novel!.id;
}

/** Publishes episodes after the novel's last one, and returns their ids in order. */
export async function publishEpisodes(site: Site, novelId: string, seeds: EpisodeSeed[]) {
  const { db, clock } = site.services;
  const now = clock.now();
  const [novel] = await db
    .update(novels)
    .set({
      episodeCount: sql`${novels.episodeCount} + ${seeds.length}`,
      firstPublishedAt: sql`coalesce(${novels.firstPublishedAt}, ${now.toISOString()})`,
      lastPublishedAt: now,
    })
    .where(eq(novels.id, novelId))
    .returning();
  const ids: string[] = [];
  for (const [index, seed] of seeds.entries()) {
    const number = novel!.episodeCount - seeds.length + index + 1;
    const document =
      seed.document ?? documentFromText(seed.text ?? `${number}번째 편지가 왔다.\n봉투는 젖어 있었다.`);
    const title = seed.title ?? `편지 ${number}`;
    const counts = countCharacters(documentText(document));
    const [episode] = await db
      .insert(episodes)
      .values({
        novelId,
        number,
        status: 'published',
        title,
        ...recordedName(title, number),
        price: seed.price,
        charactersWithSpaces: counts.withSpaces,
        charactersWithoutSpaces: counts.withoutSpaces,
        publishedAt: now,
        createdAt: now,
        updatedAt: now,
      })
      .returning({ id: episodes.id });
    const episodeId = episode!.id;
    const text = { episodeId, document, authorNote: seed.authorNote ?? '' };
    await db.insert(episodeTexts).values(text);
    await db
      .insert(episodeDrafts)
      .values({ ...text, title, characters: counts.withSpaces, publishedVersion: 1, savedAt: now });
    for (const block of document)
      if (block.type === 'image')
        await db.insert(episodeImages).values({ episodeId, hash: block.hash }).onConflictDoNothing();
    ids.push(episodeId);
  }
  return ids;
}

/** A new author with a novel that readers can see. */
export async function createSerial(
  site: Site,
  seeds: EpisodeSeed[] = [{}, { price: 500 }],
  fields: Parameters<typeof createNovel>[2] = {},
) {
  const author = await signUpAuthor(site);
  const novelId = await createNovel(site, author, fields);
  return { author, novelId, episodeIds: await publishEpisodes(site, novelId, seeds) };
}
