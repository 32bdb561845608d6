import { and, eq, inArray, isNull, not, sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { generations } from '#db/schema/ai/generations.ts';
import { episodes, episodeTexts } from '#db/schema/novels/novels.ts';
import { episodeDrafts } from '#db/schema/novels/studio.ts';
import { enhancements } from '#db/schema/writing/episodes.ts';
import { sentencesOf } from '#domain/bible/passages.ts';
import { documentText } from '#domain/novels/document.ts';
import { textLength } from '#domain/text.ts';
import {
  episodesChanged,
  markAiAssisted,
  markEpisodeAiAssisted,
  ownNovel,
} from '#server/features/novels/index.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { translator } from '#server/platform/i18n.ts';
import { generationKind } from './order.ts';

/** In characters. A shorter sentence could be anyone's. */
const least = { sentence: 10, kept: 100 };

/** The episodes among `which` that have no label yet, and whose text in `table` keeps enough of a continuation. */
async function continuedAmong(
  { db }: Services,
  table: typeof episodeTexts | typeof episodeDrafts,
  which: SQL | undefined,
): Promise<{ id: string; title: string }[]> {
  const written = await db
    .select({
      document: table.document,
      id: episodes.id,
      title: episodes.title,
      text: sql<string>`string_agg(${enhancements.text}, chr(10))`,
    })
    .from(generations)
    .innerJoin(enhancements, eq(enhancements.id, generations.id))
    .innerJoin(episodes, eq(episodes.id, generations.subjectId))
    .innerJoin(table, eq(table.episodeId, episodes.id))
    .where(
      and(
        which,
        eq(generations.kind, generationKind),
        sql`${generations.input}->>'task' = 'continue'`,
        not(episodes.isAiAssisted),
      ),
    )
    .groupBy(episodes.id, table.episodeId)
    .orderBy(episodes.number);
  return written.filter(({ document, text }) => {
    const whole = documentText(document);
    const kept = [...new Set(sentencesOf(text).map((sentence) => sentence.trim()))].filter(
      (sentence) => textLength(sentence) >= least.sentence && whole.includes(sentence),
    );
    return textLength(kept.join('')) >= least.kept;
  });
}

/** Judged by what is published and not by what was accepted, so that a continuation that was undone leaves no label. */
export const labelContinued = episodesChanged.listener(async (services, { novelId, episodeIds, change }) => {
  if (change !== 'published' && change !== 'revised') return;
  for (const { id } of await continuedAmong(services, episodeTexts, inArray(episodes.id, episodeIds))) {
    await markEpisodeAiAssisted(services, id);
    await markAiAssisted(services, novelId);
  }
});

export const labelWarnings = z.array(z.object({ code: z.literal('continued'), message: z.string() }));

/** The label is for good, so the author hears of it first. With no episode, it names the first draft that would get one. */
export async function warnOfLabel(
  ctx: UserContext,
  input: { novelId: string; id?: string },
): Promise<z.input<typeof labelWarnings>> {
  const novel = await ownNovel(ctx, input.novelId);
  const which = and(
    eq(episodes.novelId, novel.id),
    isNull(episodes.deletedAt),
    input.id ? eq(episodes.id, input.id) : eq(episodes.status, 'draft'),
  );
  const t = translator(ctx.locale);
  return (await continuedAmong(ctx, episodeDrafts, which)).slice(0, 1).map(({ title }) => ({
    code: 'continued',
    message: t('studio:warnings.continued', { title: title || t('studio:untitled') }),
  }));
}
