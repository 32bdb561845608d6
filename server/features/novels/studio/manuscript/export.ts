import { and, asc, desc, eq, inArray, isNull, sql } from 'drizzle-orm';
import { z } from 'zod';
import { episodes, episodeTexts } from '#db/schema/novels/novels.ts';
import { episodeDrafts } from '#db/schema/novels/studio.ts';
import { novelLimits, studioLimits } from '#domain/novels/limits.ts';
import { exportFormats } from '#domain/novels/vocabulary.ts';
import { id } from '#domain/schemas.ts';
import { hour } from '#domain/time.ts';
import { readOriginal } from '#server/features/base/index.ts';
import { tooLarge } from '#server/formats/bytes.ts';
import type { UserRequestContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { translator } from '#server/platform/i18n.ts';
import { enforce, type RateLimit } from '#server/platform/rate-limit.ts';
import { oneAtATime } from '#server/platform/shares.ts';
import { isPublished } from '../../policy.ts';
import { ownNovel } from '../access.ts';
import { inBatches } from '../episode/batches.ts';

const exports: RateLimit = { name: 'manuscript-exports', hits: 60, windowMs: hour };
const place = z.int().min(1).max(novelLimits.episodes);

const contentTypes = {
  epub: 'application/epub+zip',
  docx: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
  txt: 'text/plain; charset=utf-8',
};

export const exportInput = z.object({
  novelId: id,
  format: z.enum(exportFormats),
  /** `published` is what readers get. `all` is the latest draft of every episode, the unpublished ones last. */
  scope: z.enum(['published', 'all']).default('all'),
  from: place.default(1),
  to: place.default(novelLimits.episodes),
});
type ExportInput = z.output<typeof exportInput>;

interface StoredEpisode {
  title: string;
  json: Uint8Array;
  hashes: string[];
}

/** `content` is base64. */
export const exportedFile = z.object({ fileName: z.string(), contentType: z.string(), content: z.string() });

/** The documents stay unparsed, since only the thread that writes the file needs to look inside them. */
async function episodesOf(
  { db, request }: UserRequestContext,
  { novelId, scope, from, to }: ExportInput,
): Promise<StoredEpisode[]> {
  const source =
    scope === 'all'
      ? {
          table: episodeDrafts,
          title: episodeDrafts.title,
          characters: episodeDrafts.characters,
          rows: isNull(episodes.deletedAt),
        }
      : {
          table: episodeTexts,
          title: episodes.title,
          characters: episodes.charactersWithSpaces,
          rows: isPublished,
        };
  const order = [desc(sql`${episodes.status} = 'published'`), asc(episodes.number)];
  const joined = eq(source.table.episodeId, episodes.id);
  const all = await db
    .select({ id: episodes.id, characters: source.characters })
    .from(episodes)
    .innerJoin(source.table, joined)
    .where(and(eq(episodes.novelId, novelId), source.rows))
    .orderBy(...order);

  const chosen = all.slice(from - 1, to);
  const max = studioLimits.exportCharacters;
  if (chosen.length === 0) throw new AppError('studio.nothingToExport', { status: 404 });
  if (chosen.reduce((sum, { characters }) => sum + characters, 0) > max)
    throw new AppError('studio.exportTooLarge', { status: 413, params: { max } });
  const { document } = source.table;
  const found: StoredEpisode[] = [];
  for (const batch of inBatches(chosen)) {
    request.signal?.throwIfAborted();
    const ids = batch.map((episode) => episode.id);
    const rows = await db
      .select({
        id: episodes.id,
        title: source.title,
        text: sql<string>`${document}::text`,
        hashes: sql<string>`jsonb_path_query_array(${document}, '$[*].hash')::text`,
      })
      .from(episodes)
      .innerJoin(source.table, joined)
      .where(inArray(episodes.id, ids));
    for (const { title, text, hashes } of rows.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)))
      found.push({ title, json: new TextEncoder().encode(text), hashes: JSON.parse(hashes) as string[] });
  }
  return found;
}

async function picturesOf(ctx: UserRequestContext, hashes: string[]): Promise<Map<string, Uint8Array>> {
  const pictures = new Map<string, Uint8Array>();
  const max = studioLimits.exportPictureBytes;
  let total = 0;
  for (const hash of new Set(hashes)) {
    ctx.request.signal?.throwIfAborted();
    const stored = await readOriginal(ctx, hash);
    if (!stored) continue;
    if ((total += stored.length) > max) throw tooLarge('studio.exportTooManyPictures', max);
    pictures.set(hash, stored);
  }
  return pictures;
}

export async function exportNovel(
  ctx: UserRequestContext,
  input: ExportInput,
): Promise<z.input<typeof exportedFile>> {
  const novel = await ownNovel(ctx, input.novelId);
  await enforce(ctx, exports, ctx.user.id);
  const { format } = input;
  const { signal } = ctx.request;
  const untitled = translator(novel.locale)('studio:untitled');

  async function write(): Promise<string> {
    const stored = await episodesOf(ctx, input);
    const hashes = [novel.coverHash ?? [], ...stored.map((episode) => episode.hashes)].flat();
    const book = {
      format,
      id: novel.id,
      title: novel.title,
      author: novel.penName ?? ctx.user.displayName,
      language: novel.locale,
      description: novel.description,
      modifiedAt: ctx.clock.now(),
      cover: novel.coverHash,
      episodes: stored.map(({ title, json }) => ({ title: title || untitled, json })),
      pictures: await picturesOf(ctx, format === 'txt' ? [] : hashes),
    };
    return ctx.workers.run('writeBook', book, { memberId: ctx.user.id, signal });
  }

  return {
    fileName: `${novel.title.replace(/[\\/:*?"<>|]/g, '_')}.${format}`,
    contentType: contentTypes[format],
    content: await oneAtATime(ctx, write, signal),
  };
}
