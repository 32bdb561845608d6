import { and, asc, eq, isNull, or, sql } from 'drizzle-orm';
import { episodes } from '#db/schema/novels/novels.ts';
import { nameEpisodes, recordedName } from '#server/formats/manuscripts/index.ts';
import type { Services } from '#server/platform/context.ts';
import { inNovel } from '../access.ts';

/** Brings a novel's labels in line with its titles and their order. Call it inside `inNovel`, after changing either. */
export async function labelEpisodes({ db }: Services, novelId: string): Promise<void> {
  const { id, title, number, label, subtitle, deletedAt } = episodes;
  const waits = sql<boolean>`${episodes.status} <> 'published'`;
  const rows = await db
    .select({ id, title, number, label, subtitle, deletedAt, waits })
    .from(episodes)
    .where(and(eq(episodes.novelId, novelId), or(isNull(deletedAt), eq(label, ''))))
    .orderBy(waits, asc(number));
  const story = rows.filter((row) => !row.deletedAt);
  const titles = story.map((row) => row.title);
  // What readers see does not depend on a draft.
  const published = nameEpisodes(titles.slice(0, story.filter((row) => !row.waits).length));
  const names = published.length < story.length ? nameEpisodes(titles) : [];
  const changed = [...story, ...rows.filter((row) => row.deletedAt)].flatMap((row, at) => {
    const name = published[at] ?? names[at] ?? recordedName(row.title, row.number);
    return name.label === row.label && name.subtitle === row.subtitle ? [] : { id: row.id, ...name };
  });
  if (changed.length === 0) return;
  await db
    .update(episodes)
    .set({ label: sql`named.label`, subtitle: sql`named.subtitle` })
    .from(
      sql`jsonb_to_recordset(${JSON.stringify(changed)}::text::jsonb) as named (id uuid, label text, subtitle text)`,
    )
    .where(sql`${id} = named.id`);
}

/** For episodes that were stored without a label. */
export async function labelStoredEpisodes(services: Services): Promise<void> {
  const unlabelled = await services.db
    .selectDistinct({ novelId: episodes.novelId })
    .from(episodes)
    .where(sql`${episodes.label} = ''`);
  for (const { novelId } of unlabelled)
    await inNovel(services, novelId, () => labelEpisodes(services, novelId));
}
