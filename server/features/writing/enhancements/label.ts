import { and, eq, inArray, not, sql } from 'drizzle-orm';
import { generations } from '#db/schema/ai/generations.ts';
import { episodes, episodeTexts } from '#db/schema/novels/novels.ts';
import { enhancements } from '#db/schema/writing/episodes.ts';
import { sentencesOf } from '#domain/bible/passages.ts';
import { documentText } from '#domain/novels/document.ts';
import { textLength } from '#domain/text.ts';
import { episodesChanged, markAiAssisted, markEpisodeAiAssisted } from '#server/features/novels/index.ts';
import { generationKind } from './order.ts';

/** In characters. A shorter sentence could be anyone's. */
const least = { sentence: 10, kept: 100 };

/** Judged by what is published and not by what was accepted, so that a continuation that was undone leaves no label. */
export const labelContinued = episodesChanged.listener(async (services, { novelId, episodeIds, change }) => {
  if (change !== 'published' && change !== 'revised') return;
  const written = await services.db
    .select({
      document: episodeTexts.document,
      id: episodes.id,
      text: sql<string>`string_agg(${enhancements.text}, chr(10))`,
    })
    .from(generations)
    .innerJoin(enhancements, eq(enhancements.id, generations.id))
    .innerJoin(episodes, eq(episodes.id, generations.subjectId))
    .innerJoin(episodeTexts, eq(episodeTexts.episodeId, episodes.id))
    .where(
      and(
        inArray(generations.subjectId, episodeIds),
        eq(generations.kind, generationKind),
        sql`${generations.input}->>'task' = 'continue'`,
        not(episodes.isAiAssisted),
      ),
    )
    .groupBy(episodes.id, episodeTexts.episodeId);
  for (const { id, document, text } of written) {
    const published = documentText(document);
    const kept = [...new Set(sentencesOf(text).map((sentence) => sentence.trim()))].filter(
      (sentence) => textLength(sentence) >= least.sentence && published.includes(sentence),
    );
    if (textLength(kept.join('')) < least.kept) continue;
    await markEpisodeAiAssisted(services, id);
    await markAiAssisted(services, novelId);
  }
});
