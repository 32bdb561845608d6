import { and, asc, desc, eq, inArray, isNull, sql } from 'drizzle-orm';
import { z } from 'zod';
import { episodes, episodeTexts } from '#db/schema/novels.ts';
import { episodeDrafts } from '#db/schema/studio.ts';
import { novelLimits, studioLimits } from '#domain/novels/limits.ts';
import { exportFormats } from '#domain/novels/vocabulary.ts';
import { id } from '#domain/schemas.ts';
import { hour } from '#domain/time.ts';
import { readOriginal } from '#server/features/images/index.ts';
import { isPublished } from '#server/features/novels/index.ts';
import { writeDocx, writeEpub, writeTxt, type Episode } from '#server/formats/manuscripts/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { translator } from '#server/platform/i18n.ts';
import { enforce, type RateLimit } from '#server/platform/rate-limit.ts';
import { ownNovel } from '../access.ts';

const exports: RateLimit = { name: 'manuscript-exports', hits: 60, windowMs: hour };
const place = z.int().min(1).max(novelLimits.episodes);

const formats = {
  epub: { write: writeEpub, contentType: 'application/epub+zip' },
  docx: {
    write: writeDocx,
    contentType: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
  },
  txt: { write: writeTxt, contentType: 'text/plain; charset=utf-8' },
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

/** `content` is base64. */
export const exportedFile = z.object({ fileName: z.string(), contentType: z.string(), content: z.string() });

async function episodesOf(
  { db }: UserContext,
  { novelId, scope, from, to }: ExportInput,
): Promise<Episode[]> {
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
  return db
    .select({ title: source.title, document: source.table.document })
    .from(episodes)
    .innerJoin(source.table, joined)
    .where(
      inArray(
        episodes.id,
        chosen.map((episode) => episode.id),
      ),
    )
    .orderBy(...order);
}

export async function exportNovel(
  ctx: UserContext,
  input: ExportInput,
): Promise<z.input<typeof exportedFile>> {
  const novel = await ownNovel(ctx, input.novelId);
  await enforce(ctx, exports, ctx.user.id);
  const untitled = translator(novel.locale)('studio:untitled');
  const book = {
    id: novel.id,
    title: novel.title,
    author: ctx.user.displayName,
    language: novel.locale,
    description: novel.description,
    modifiedAt: ctx.clock.now(),
    cover: novel.coverHash,
    episodes: (await episodesOf(ctx, input)).map((episode) => ({
      ...episode,
      title: episode.title || untitled,
    })),
  };
  const { write, contentType } = formats[input.format];
  const bytes = await write(book, (hash) => readOriginal(ctx, hash));
  return {
    fileName: `${novel.title.replace(/[\\/:*?"<>|]/g, '_')}.${input.format}`,
    contentType,
    content: bytes.toString('base64'),
  };
}
