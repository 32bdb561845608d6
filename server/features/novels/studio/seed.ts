import { inArray } from 'drizzle-orm';
import { episodes as episodeRows, novels } from '#db/schema/novels/novels.ts';
import { episodeDrafts } from '#db/schema/novels/studio.ts';
import { defaultLocale } from '#domain/locale.ts';
import { documentFromText } from '#domain/novels/document.ts';
import { usualPublishTime } from '#domain/novels/limits.ts';
import type { Services } from '#server/platform/context.ts';
import { searchTermsOf, type Novel } from '../views.ts';
import { addDrafts } from './episode/add.ts';
import { labelEpisodes } from './episode/labels.ts';
import { freeze, release } from './episode/release.ts';

export interface ShippedSerial extends Pick<
  Novel,
  'title' | 'description' | 'genres' | 'tags' | 'ageRating' | 'publishDays'
> {
  slug: string;
  /** `text` has one paragraph on each line. An episode with no price is free. */
  episodes: { title: string; text: string; price?: number; authorNote?: string }[];
}

/** Publishes a serial of the site's own, once. A model wrote it, so it carries the label. Call it in a transaction. */
export async function seedSerial(services: Services, { episodes, ...serial }: ShippedSerial): Promise<void> {
  const { db, clock } = services;
  const now = clock.now();
  const [novel] = await db
    .insert(novels)
    .values({
      ...serial,
      locale: defaultLocale,
      publishTime: usualPublishTime,
      searchTerms: searchTermsOf(serial),
      isAiAssisted: true,
      createdAt: now,
      updatedAt: now,
    })
    .onConflictDoNothing()
    .returning({ id: novels.id });
  if (!novel) return;
  const contents = episodes.map(({ title, text, authorNote = '' }) => ({
    title,
    authorNote,
    document: documentFromText(text.trim()),
  }));
  const ids = await addDrafts(services, novel.id, contents);
  const drafts = await db.select().from(episodeDrafts).where(inArray(episodeDrafts.episodeId, ids));
  await freeze(
    services,
    drafts.map((draft) => ({ ...draft, price: episodes[ids.indexOf(draft.episodeId)]?.price ?? 0 })),
  );
  await db.update(episodeRows).set({ isAiAssisted: true }).where(inArray(episodeRows.id, ids));
  await release(services, novel.id, ids);
  await labelEpisodes(services, novel.id);
}
