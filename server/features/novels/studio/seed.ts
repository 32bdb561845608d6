import { inArray } from 'drizzle-orm';
import { episodes as episodeRows, novels } from '#db/schema/novels/novels.ts';
import { episodeDrafts } from '#db/schema/novels/studio.ts';
import { defaultLocale } from '#domain/locale.ts';
import { documentFromText } from '#domain/novels/document.ts';
import { usualPublishTime } from '#domain/novels/limits.ts';
import type { Services } from '#server/platform/context.ts';
import { searchTermsOf } from '../views.ts';
import { sampleSerials } from './demo/index.ts';
import type { SampleSerial } from './demo/types.ts';
import { addDrafts } from './episode/add.ts';
import { freeze, release } from './episode/release.ts';

async function add(services: Services, { episodes, ...serial }: SampleSerial): Promise<void> {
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
}

/** The sample serials, in demo mode. A model wrote them, so they carry the label. Their counts start at zero. */
export async function seedSerials(services: Services): Promise<void> {
  if (!services.config.seedDemo) return;
  for (const serial of sampleSerials) await services.db.transaction(() => add(services, serial));
}
