import { eq, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { z } from 'zod';
import { episodeTexts } from '#db/schema/novels/novels.ts';
import { blockText, documentText, type Block, type EpisodeDocument } from '#domain/novels/document.ts';
import { readingLimits } from '#domain/novels/reading/limits.ts';
import { textLength, truncate } from '#domain/text.ts';
import type { Services } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';

export const blockId = z.string().regex(/^[\w-]{1,36}$/);

/** One block of the row of `episode_texts`, or null once the author has removed it. */
export function blockAt(id: SQLWrapper | string): SQL<Block | null> {
  return sql`jsonb_path_query_first(${episodeTexts.document}, '$[*] ? (@.id == $id)', jsonb_build_object('id', ${id}::text))`;
}

export function excerptOf(block: Block): string {
  return truncate(block.type === 'image' ? block.alt : blockText(block), readingLimits.excerpt);
}

export async function assertParagraph({ db }: Services, episodeId: string, id: string): Promise<void> {
  const [text] = await db
    .select({ block: blockAt(id) })
    .from(episodeTexts)
    .where(eq(episodeTexts.episodeId, episodeId));
  if (!text?.block) throw new AppError('reading.paragraphGone', { status: 404 });
}

/** The opening lines as plain paragraphs, with nothing of the pictures. */
export function previewOf(document: EpisodeDocument): EpisodeDocument {
  const text = documentText(document).trim();
  const { characters, share } = readingLimits.preview;
  const length = Math.min(characters, Math.floor(textLength(text) * share));
  return truncate(text, length + 1)
    .split('\n')
    .map((line, index) => ({ type: 'paragraph', id: `preview-${index}`, children: [{ text: line }] }));
}
