import { inArray } from 'drizzle-orm';
import { eachRow } from '#db/each-row.ts';
import { episodeDrafts, episodeRevisions, manuscriptImports, novelImages } from '#db/schema/studio.ts';
import { ownEpisodeIds, ownNovelIds } from '#server/features/novels/index.ts';
import type { PersonalData } from '#server/platform/feature.ts';
import { removeFiles } from './manuscript/store.ts';

export const personalData: PersonalData = {
  async *export(ctx) {
    const { db } = ctx;
    const ownImages = inArray(novelImages.novelId, ownNovelIds(ctx));
    yield {
      path: 'novels/drafts.json',
      rows: eachRow(db, episodeDrafts, inArray(episodeDrafts.episodeId, ownEpisodeIds(ctx)), {
        omit: ['writer', 'additions'],
      }),
    };
    yield {
      path: 'novels/revisions.json',
      rows: eachRow(db, episodeRevisions, inArray(episodeRevisions.episodeId, ownEpisodeIds(ctx))),
    };
    for (const { hash } of await db
      .selectDistinct({ hash: novelImages.hash })
      .from(novelImages)
      .where(ownImages))
      yield { path: `novels/pictures/${hash}.webp`, imageHash: hash };
  },

  async erase(ctx) {
    const { db, tasks } = ctx;
    for (const table of [episodeDrafts, episodeRevisions])
      await db.delete(table).where(inArray(table.episodeId, ownEpisodeIds(ctx)));
    await db.delete(novelImages).where(inArray(novelImages.novelId, ownNovelIds(ctx)));
    const imports = await db
      .delete(manuscriptImports)
      .where(inArray(manuscriptImports.novelId, ownNovelIds(ctx)))
      .returning({ id: manuscriptImports.id, pieces: manuscriptImports.pieces });
    for (const row of imports) tasks.run('remove-manuscript', () => removeFiles(ctx, row));
  },
};
