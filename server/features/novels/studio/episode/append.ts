import { eq } from 'drizzle-orm';
import { episodes } from '#db/schema/novels/novels.ts';
import { episodeDrafts } from '#db/schema/novels/studio.ts';
import { episodeDocument } from '#domain/novels/document-schema.ts';
import { episodeLimits, type EpisodeDocument } from '#domain/novels/document.ts';
import { blocksMissingFrom, withAddition } from '#domain/novels/draft.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { changeEpisode } from '../access.ts';
import { withOwnImages } from '../images.ts';
import { draftOf } from './read.ts';
import { writeDraft } from './save.ts';

interface Addition {
  blocks: EpisodeDocument;
  /** For a draft that has none. */
  title?: string;
  /** A model wrote it, so the episode is published with that label. */
  isAiAssisted?: boolean;
}

/** Adds to the end of a draft, leaving what the author wrote as it is. Returns the draft's new version. */
export function appendToDraft(
  ctx: UserContext,
  episodeId: string,
  { blocks, title = '', isAiAssisted }: Addition,
): Promise<number> {
  return changeEpisode(ctx, episodeId, async (episode) => {
    const draft = await draftOf(ctx, episodeId);
    const { data } = episodeDocument.safeParse(withAddition(draft.document, blocks));
    if (!data) throw new AppError('studio.draftFull', { status: 409, params: episodeLimits });
    if (isAiAssisted)
      await ctx.db.update(episodeDrafts).set({ isAiAssisted }).where(eq(episodeDrafts.episodeId, episodeId));
    const document = await withOwnImages(ctx, episode.novelId, data);
    const blockIds = blocksMissingFrom(draft.document, document).map((block) => block.id);
    // The writer stays the author's, whose open editor goes on from its own last save.
    const { version } = await writeDraft(
      ctx,
      episode,
      draft,
      { title: draft.title || title, document, authorNote: draft.authorNote },
      {
        writer: draft.writer ?? undefined,
        additions: [...draft.additions, { version: draft.version + 1, blockIds }],
      },
    );
    return version;
  });
}

/** For a published episode that turns out to hold a model's prose. */
export async function markEpisodeAiAssisted({ db }: Services, episodeId: string): Promise<void> {
  await db.update(episodes).set({ isAiAssisted: true }).where(eq(episodes.id, episodeId));
  await db.update(episodeDrafts).set({ isAiAssisted: true }).where(eq(episodeDrafts.episodeId, episodeId));
}
