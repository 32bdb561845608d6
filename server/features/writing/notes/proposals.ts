import { z } from 'zod';
import { enhancements } from '#db/schema/writing/episodes.ts';
import type { Receipt } from '#db/schema/billing/wallet.ts';
import { id } from '#domain/schemas.ts';
import { noteKinds, type NoteKind } from '#domain/writing/partner.ts';
import { generationsOn, generationStatus, getGeneration } from '#server/features/ai/index.ts';
import type { Undoable } from '#server/features/base/index.ts';
import { ownNovel } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { withSuggested, type Suggested } from '../enhancements/suggested.ts';
import { applyChange, changeNotes, notesOf, openBeats, saveInput } from './notes.ts';

/** Each names both the price and the kind of generation. */
export const proposers = { outline: 'outline-plan', style: 'style-learn' } as const satisfies Record<
  NoteKind,
  string
>;

export async function saveProposal(
  ctx: UserContext,
  { novelId }: { novelId: string },
  row: Suggested,
): Promise<Receipt> {
  const { title } = await ownNovel(ctx, novelId);
  await ctx.db.insert(enhancements).values(row);
  return { id: row.id, title, url: `/author/novels/${novelId}/outline` };
}

const note = z.object({
  text: z.string(),
  /** Those that the author has not dealt with, newest first. */
  proposals: z.array(
    generationStatus.pick({ id: true, status: true, failure: true }).extend({ text: z.string().nullable() }),
  ),
});
export const notesView = z.object({ outline: note, style: note, openBeats: z.array(z.string()) });

export async function readNotes(ctx: UserContext, novelId: string): Promise<z.input<typeof notesView>> {
  await ownNovel(ctx, novelId);
  const notes = await notesOf(ctx, novelId);
  async function noteOf(kind: NoteKind): Promise<z.input<typeof note>> {
    const waiting = (await generationsOn(ctx, novelId, proposers[kind])).filter(
      ({ isDismissed }) => !isDismissed,
    );
    return { text: notes[kind], proposals: await withSuggested(ctx, waiting) };
  }
  return {
    outline: await noteOf('outline'),
    style: await noteOf('style'),
    openBeats: await openBeats(ctx, novelId, notes.outline),
  };
}

export const decideInput = z.object({
  id,
  accept: z.boolean(),
  /** The style that the author was looking at. One that has changed since is not replaced. */
  replaces: saveInput.shape.style,
});

/** An outline's lines go after those that are there, and a style takes the old one's place. */
export async function decide(
  ctx: UserContext,
  { id, accept, replaces = '' }: z.output<typeof decideInput>,
): Promise<Undoable> {
  const { kind: proposer, input } = await getGeneration(ctx, id);
  const kind = noteKinds.find((one) => proposers[one] === proposer);
  if (!kind) throw new AppError('server.notFound', { status: 404 });
  const novelId = String(input.novelId);
  return changeNotes(ctx, novelId, async ({ [kind]: before }) => {
    const [proposal] = await withSuggested(ctx, [await getGeneration(ctx, id)]);
    if (!proposal?.text || proposal.isDismissed) throw new AppError('partner.decided', { status: 409 });
    if (accept && kind === 'style' && before !== replaces)
      throw new AppError('partner.styleChanged', { status: 409 });
    const taken = kind === 'outline' ? `${before}\n${proposal.text}` : proposal.text;
    return applyChange(ctx, { novelId, kind, before, after: accept ? taken : before, suggestionId: id });
  });
}
