import { and, eq, ne } from 'drizzle-orm';
import { z } from 'zod';
import { novels } from '#db/schema/novels/novels.ts';
import { writingNotes } from '#db/schema/writing/notes.ts';
import { paragraphsOf } from '#domain/novels/ai-writing.ts';
import { id, line, text } from '#domain/schemas.ts';
import { textLength } from '#domain/text.ts';
import { partnerLimits, type NoteKind } from '#domain/writing/partner.ts';
import { dismiss, unfinishedGenerations } from '#server/features/ai/index.ts';
import { assertPlanAllowed, defineUndo, type Undoable } from '#server/features/base/index.ts';
import { castOf } from '#server/features/characters/index.ts';
import { episodeWriting, inNovel, ownNovel, writtenBy } from '#server/features/novels/index.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';

export type Notes = Record<NoteKind, string>;

/** They give the plot away, so they are for the author's own generations alone. */
export async function notesOf({ db }: Services, novelId: string): Promise<Notes> {
  const { outline, style } = writingNotes;
  const [row] = await db
    .select({ outline, style })
    .from(writingNotes)
    .where(eq(writingNotes.novelId, novelId));
  return row ?? { outline: '', style: '' };
}

/** By novel, for those of the caller's that have a style. */
export async function ownStyles({ db, user }: UserContext): Promise<Record<string, string>> {
  const rows = await db
    .select({ novelId: writingNotes.novelId, style: writingNotes.style })
    .from(writingNotes)
    .innerJoin(novels, eq(novels.id, writingNotes.novelId))
    .where(and(writtenBy(user), ne(writingNotes.style, '')));
  return Object.fromEntries(rows.map(({ novelId, style }) => [novelId, style]));
}

async function writeNotes({ db }: Services, novelId: string, set: Partial<Notes>): Promise<void> {
  await db
    .insert(writingNotes)
    .values({ novelId, ...set })
    .onConflictDoUpdate({ target: writingNotes.novelId, set });
}

export async function changeNotes<Result>(
  ctx: UserContext,
  novelId: string,
  work: (notes: Notes) => Promise<Result>,
): Promise<Result> {
  await ownNovel(ctx, novelId);
  return inNovel(ctx, novelId, async () => work(await notesOf(ctx, novelId)));
}

function checkedOutline(outline: string): string {
  const beats = paragraphsOf(outline);
  const long = beats.findIndex((beat) => textLength(beat) > partnerLimits.beat);
  if (long >= 0)
    throw new AppError('partner.beatTooLong', {
      field: 'outline',
      params: { line: long + 1, max: partnerLimits.beat },
    });
  if (beats.length > partnerLimits.beats)
    throw new AppError('partner.outlineFull', { field: 'outline', params: { max: partnerLimits.beats } });
  return beats.join('\n');
}

async function store(ctx: UserContext, novelId: string, kind: NoteKind, typed: string): Promise<string> {
  const value = kind === 'outline' ? checkedOutline(typed) : typed;
  assertPlanAllowed({ [kind]: value }, (await castOf(ctx, novelId)).members);
  await writeNotes(ctx, novelId, { [kind]: value });
  return value;
}

/** What is left out stays as it is. */
export const saveInput = z
  .object({ outline: text({ max: partnerLimits.outline }), style: text({ max: partnerLimits.style }) })
  .partial()
  .extend({ novelId: id });

export function saveNotes(
  ctx: UserContext,
  { novelId, outline, style }: z.output<typeof saveInput>,
): Promise<void> {
  return changeNotes(ctx, novelId, async () => {
    if (outline !== undefined) await store(ctx, novelId, 'outline', outline);
    if (style !== undefined) await store(ctx, novelId, 'style', style);
  });
}

interface Change {
  novelId: string;
  kind: NoteKind;
  before: string;
  after: string;
  /** The suggestion that was dealt with, which is then offered again. */
  suggestionId?: string;
}

/** Refused where it would undo something later as well. */
export const notesUndo = defineUndo<Change>(
  'writing-notes',
  (ctx, { novelId, kind, before, after, suggestionId }) =>
    changeNotes(ctx, novelId, async (notes) => {
      if (before !== after) {
        if (notes[kind] !== after) throw new AppError('server.undoOvertaken', { status: 409 });
        await writeNotes(ctx, novelId, { [kind]: before });
      }
      if (suggestionId) await dismiss(ctx, suggestionId, false);
    }),
);

/** Call it inside `changeNotes`. */
export async function applyChange(ctx: UserContext, change: Change): Promise<Undoable> {
  const { novelId, kind, before, suggestionId } = change;
  const after = change.after === before ? before : await store(ctx, novelId, kind, change.after);
  if (suggestionId) await dismiss(ctx, suggestionId);
  return notesUndo.offer(ctx, novelId, { ...change, after });
}

export const beatInput = z.object({ novelId: id, beat: line({ min: 1, max: partnerLimits.beat }) });

/** As the next episode. Sending it again adds nothing. */
export function addBeat(ctx: UserContext, { novelId, beat }: z.output<typeof beatInput>): Promise<Undoable> {
  return changeNotes(ctx, novelId, ({ outline: before }) => {
    const after = paragraphsOf(before).includes(beat) ? before : `${beat}\n${before}`;
    return applyChange(ctx, { novelId, kind: 'outline', before, after });
  });
}

/** Takes a line off once its episode is written. One that has been edited since stays. */
export function crossOff(ctx: UserContext, novelId: string, beat: string): Promise<void> {
  return changeNotes(ctx, novelId, async ({ outline }) => {
    const beats = paragraphsOf(outline);
    const at = beats.indexOf(beat);
    if (at >= 0) await writeNotes(ctx, novelId, { outline: beats.toSpliced(at, 1).join('\n') });
  });
}

/** The lines of an outline that no AI episode is being written from. */
export async function openBeats(ctx: UserContext, novelId: string, outline: string): Promise<string[]> {
  const taken = (await unfinishedGenerations(ctx, episodeWriting))
    .filter(({ status, input }) => status === 'running' && input.novelId === novelId)
    .map(({ input }) => input.beat);
  return paragraphsOf(outline).filter((beat) => !taken.includes(beat));
}
