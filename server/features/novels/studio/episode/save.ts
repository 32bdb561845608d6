import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { episodes } from '#db/schema/novels/novels.ts';
import { episodeDrafts } from '#db/schema/novels/studio.ts';
import { followsOwn, isOvertaken, type Writer } from '#domain/base/drafts.ts';
import { countCharacters } from '#domain/novels/count.ts';
import { episodeDocument } from '#domain/novels/document-schema.ts';
import {
  documentFromText,
  documentText,
  episodeLimits,
  type EpisodeDocument,
} from '#domain/novels/document.ts';
import {
  blocksMissingFrom,
  sameContent,
  withAddition,
  type Addition,
  type DraftContent,
} from '#domain/novels/draft.ts';
import { applyPlainText } from '#domain/novels/plain-text.ts';
import { id, line, text, timestamp } from '#domain/schemas.ts';
import { cleanText, textLength } from '#domain/text.ts';
import { after, minute } from '#domain/time.ts';
import { saveOrigin } from '#server/features/base/index.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { Episode } from '../../views.ts';
import { changeEpisode } from '../access.ts';
import { failingAs } from '../failing-as.ts';
import { withOwnImages } from '../images.ts';
import { summaryOf } from './add.ts';
import { labelEpisodes } from './labels.ts';
import { revivingDraft } from './order.ts';
import { draftOf, type Draft } from './read.ts';
import { getRevision, hasRevisionSince, keepRevision, type revisionInput } from './revisions.ts';

/** About how many characters of `before` are not in `after`, whether they were deleted or written over. */
function lostCharacters(before: string, after: string): number {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let end = 0;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  const changedLines = (text: string): string[] => text.slice(start, text.length - end).split('\n');
  // Paragraphs that lie untouched between two edits are not lost.
  const kept = new Set(changedLines(after));
  const replaced = changedLines(before).filter((line) => !kept.has(line));
  return Math.max(textLength(replaced.join('')), textLength(before) - textLength(after));
}

const revisionEveryMs = 5 * minute;
/** Losing this many characters in one save keeps a revision, however recent the last one is. */
const largeDeletion = 200;

// Not trimmed, since an indent or a blank line is the author's.
const plainText = z
  .string()
  .overwrite(cleanText)
  .check(({ value, issues }) => {
    const maximum = episodeLimits.characters;
    if (countCharacters(value).withSpaces > maximum)
      issues.push({ code: 'too_big', origin: 'string', maximum, input: value });
  });

export const saveInput = z.object({
  id,
  ...saveOrigin,
  title: line({ max: episodeLimits.asTyped }),
  /** Give the body as `document` or as `text`, one paragraph for each line. With neither, it stays as it is. */
  document: episodeDocument.optional(),
  text: plainText.optional(),
  authorNote: text({ max: episodeLimits.asTyped }).optional(),
});
type SaveInput = z.output<typeof saveInput>;

/** On a conflict the draft is left as it is, and what was sent becomes a revision. `version` is the draft's. */
export const saveResult = z.object({
  outcome: z.enum(['saved', 'conflict']),
  version: z.number(),
  savedAt: timestamp,
  /** What the server had added since `baseVersion`. It is in the draft, and belongs in the writer's next save. */
  added: z.custom<Addition>().optional(),
});
type SaveResult = z.input<typeof saveResult>;

function bodyOf(input: SaveInput, stored: EpisodeDocument): EpisodeDocument {
  if (input.document || input.text === undefined) return input.document ?? stored;
  const { data } = episodeDocument.safeParse(applyPlainText(stored, input.text));
  if (!data)
    throw new AppError('studio.tooManyParagraphs', { field: 'text', params: { max: episodeLimits.blocks } });
  return data;
}

/** Replaces the draft, first keeping the outgoing one if it might be missed. */
export async function writeDraft(
  services: Services,
  episode: Episode,
  draft: Draft,
  content: DraftContent,
  { writer, additions = [] }: { writer?: Writer; additions?: Draft['additions'] } = {},
): Promise<SaveResult> {
  const { db, clock } = services;
  const savedAt = clock.now();
  const summary = summaryOf(content);
  const wasPublished = draft.version === draft.publishedVersion;
  const worthKeeping =
    wasPublished ||
    writer === undefined ||
    additions.at(-1)?.version === draft.version + 1 ||
    writer.id !== draft.writer?.id ||
    lostCharacters(documentText(draft.document), documentText(content.document)) >= largeDeletion ||
    !(await hasRevisionSince(services, episode.id, after(savedAt, -revisionEveryMs)));
  if (worthKeeping)
    await keepRevision(services, episode.id, wasPublished ? 'published' : 'saved', draft, draft.savedAt);

  const version = draft.version + 1;
  await db
    .update(episodeDrafts)
    .set({
      ...content,
      characters: summary.charactersWithSpaces,
      version,
      writer: writer ?? null,
      additions,
      savedAt,
    })
    .where(eq(episodeDrafts.episodeId, episode.id));
  if (episode.status === 'draft') {
    await db.update(episodes).set(summary).where(eq(episodes.id, episode.id));
    if (summary.title !== episode.title) await labelEpisodes(services, episode.novelId);
  }
  return { outcome: 'saved', version, savedAt };
}

/** What the server has added that the writer cannot have seen. Only a writer is told, so only theirs is merged. */
function unseenBy({ writer, baseVersion }: SaveInput, draft: Draft): { versions: number; added?: Addition } {
  const unseen = draft.additions.filter(({ version }) => writer && version > baseVersion);
  const ids = new Set(unseen.flatMap(({ blockIds }) => blockIds));
  const blocks = draft.document.filter((block) => ids.has(block.id));
  return { versions: unseen.length, added: blocks.length > 0 ? { blocks, title: draft.title } : undefined };
}

function save(ctx: UserContext, input: SaveInput): Promise<SaveResult> {
  return changeEpisode(ctx, input.id, async (episode) => {
    const { writer } = input;
    const draft = await draftOf(ctx, episode.id);
    const { versions, added } = unseenBy(input, draft);
    if (isOvertaken(draft.writer, input)) return { ...draft, outcome: 'saved', added };

    const seen = blocksMissingFrom(added?.blocks ?? [], draft.document);
    const typed = {
      title: input.title,
      document: await withOwnImages(
        ctx,
        episode.novelId,
        bodyOf(input, seen.length > 0 ? seen : documentFromText('')),
      ),
      authorNote: input.authorNote ?? draft.authorNote,
    };
    const content = added
      ? { ...typed, title: typed.title || added.title, document: withAddition(typed.document, added.blocks) }
      : typed;
    const isOwn = followsOwn(draft.writer, input);
    if (sameContent(draft, content)) {
      // Noted all the same, or an earlier request that is still on its way would pass for the latest.
      if (isOwn)
        await ctx.db.update(episodeDrafts).set({ writer }).where(eq(episodeDrafts.episodeId, episode.id));
      return { ...draft, outcome: 'saved', added };
    }
    const fits = !added || episodeDocument.safeParse(content.document).success;
    if (fits && (isOwn || input.baseVersion + versions === draft.version)) {
      const additions = draft.additions.filter(({ version }) => version > input.baseVersion);
      const writing = writeDraft(ctx, episode, draft, content, { writer, additions });
      return {
        ...(await (draft.isAiAssisted ? failingAs(ctx, 'aiEpisodes.editFailed', writing) : writing)),
        added,
      };
    }
    await keepRevision(ctx, episode.id, 'conflict', typed, ctx.clock.now());
    return { ...draft, outcome: 'conflict' };
  });
}

export function saveDraft(ctx: UserContext, input: SaveInput): Promise<SaveResult> {
  return revivingDraft(ctx, input.id, () => save(ctx, input));
}

/** The draft that it replaces becomes a revision itself. */
export function restoreRevision(ctx: UserContext, input: z.output<typeof revisionInput>): Promise<void> {
  return changeEpisode(ctx, input.episodeId, async (episode) => {
    const { title, document, authorNote } = await getRevision(ctx, input);
    await writeDraft(ctx, episode, await draftOf(ctx, episode.id), { title, document, authorNote });
  });
}
