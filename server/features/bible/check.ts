import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { continuityChecks } from '#db/schema/bible/bible.ts';
import { bibleLimits, type Finding } from '#domain/bible/entries.ts';
import { biblePath } from '#domain/bible/paths.ts';
import { sizeOf, type Size } from '#domain/money.ts';
import { documentText } from '#domain/novels/document.ts';
import { id, timestamp } from '#domain/schemas.ts';
import { defineGeneration } from '#server/features/ai/index.ts';
import { payment } from '#server/features/billing/index.ts';
import { draftOf, ownEpisode } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { storyBefore } from './context.ts';
import { checkWorkload, findContradictions } from './contradictions.ts';
import { assertPaidFor, episodeIn, storyEpisodes, type StoryEpisode } from './episodes.ts';
import { startOnce } from './start-once.ts';

export const checkKind = 'continuity-check';
export const checkInput = payment.extend({ episodeId: id });

export const checkView = z.object({
  checkedAt: timestamp,
  /** The draft has been saved again since. */
  isOutdated: z.boolean(),
  findings: z.array(
    z.object({
      explanation: z.string(),
      draftQuote: z.string(),
      earlierQuote: z.string(),
      earlierIn: z.enum(['episode', 'entry']),
      earlierNumber: z.number(),
      earlierLabel: z.string(),
    }),
  ),
});

async function draftText(
  ctx: UserContext,
  episodeId: string,
): Promise<{ text: string; version: number; characters: number }> {
  const { document, version, characters } = await draftOf(ctx, episodeId);
  const text = documentText(document).trim();
  if (!text) throw new AppError('bible.emptyEpisode');
  return { text, version, characters };
}

export function checkSize(characters: number): Size {
  return sizeOf(characters, bibleLimits.checkCharactersPerPrice);
}

export const check = defineGeneration<
  { novelId: string; episodeId: string; paidCharacters: number },
  { version: number; findings: Finding[] }
>({
  kind: checkKind,
  describe: async (ctx, { novelId, episodeId }) => ({
    title: (await ownEpisode(ctx, episodeId)).episode.title,
    url: biblePath(novelId, episodeId),
  }),
  subjectOf: ({ episodeId }) => episodeId,
  workload: ({ paidCharacters }) => checkWorkload(paidCharacters),
  async produce(ctx, { paidCharacters, ...place }, { signal }) {
    const story = await storyBefore(ctx, place);
    const { text, version, characters } = await draftText(ctx, place.episodeId);
    assertPaidFor(characters, paidCharacters);
    return { version, findings: await findContradictions(ctx, story, text, signal) };
  },
  async save(ctx, { novelId, episodeId }, product) {
    const { episode } = await ownEpisode(ctx, episodeId);
    const result = { ...product, checkedAt: ctx.clock.now() };
    await ctx.db
      .insert(continuityChecks)
      .values({ episodeId, ...result })
      .onConflictDoUpdate({ target: continuityChecks.episodeId, set: result });
    return { id: episodeId, title: episode.title, url: biblePath(novelId, episodeId) };
  },
});

export async function startCheck(
  ctx: UserContext,
  { episodeId, ...accepted }: z.output<typeof checkInput>,
): Promise<{ generationId: string }> {
  const { id: novelId } = (await ownEpisode(ctx, episodeId)).novel;
  const charge = { ...accepted, entryPoint: checkKind, request: episodeId } as const;
  return startOnce(ctx, charge, async () => {
    const size = checkSize((await draftText(ctx, episodeId)).characters);
    const story = await storyEpisodes(ctx, novelId);
    if (story.slice(0, story.indexOf(episodeIn(story, episodeId))).every(({ isEmpty }) => isEmpty))
      throw new AppError('bible.nothingBefore');
    const paidCharacters = size.units * bibleLimits.checkCharactersPerPrice;
    return check.start(ctx, { ...charge, size }, { novelId, episodeId, paidCharacters });
  });
}

/** Without the findings against an episode that has since been deleted. */
export async function lastCheck(
  ctx: UserContext,
  story: StoryEpisode[],
  episodeId: string,
): Promise<z.input<typeof checkView> | null> {
  const [last] = await ctx.db
    .select()
    .from(continuityChecks)
    .where(eq(continuityChecks.episodeId, episodeId));
  if (!last) return null;
  return {
    checkedAt: last.checkedAt,
    isOutdated: (await draftOf(ctx, episodeId)).version !== last.version,
    findings: last.findings.flatMap((finding) => {
      const earlier = story.find((episode) => episode.id === finding.earlierEpisodeId);
      return earlier ? [{ ...finding, earlierNumber: earlier.number, earlierLabel: earlier.label }] : [];
    }),
  };
}
