import { and, eq, isNull } from 'drizzle-orm';
import { z } from 'zod';
import { novels } from '#db/schema/novels/novels.ts';
import { personalitySection } from '#domain/characters/sheet.ts';
import { relationships } from '#domain/characters/vocabulary.ts';
import { locales } from '#domain/locale.ts';
import { hasRole } from '#domain/roles.ts';
import { day, dayOf } from '#domain/time.ts';
import { quote, quoteOutput } from '#server/features/billing/index.ts';
import { expressionsView, guideId, publicIdOf, sheetShownTo } from '#server/features/characters/index.ts';
import { novelVisibleTo } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { greetingOf } from './conversation.ts';
import { metersOf } from './meters/store.ts';
import { openingsOf } from './openings.ts';
import { accessStates, findPartner, partnerInput, type Partner } from './partner.ts';
import { turnPrice } from './pricing.ts';
import { absenceAfter } from './remarks.ts';
import { startPrice } from './start.ts';
import { statusOf, statusView } from './status.ts';
import { readTranscript, stretchInput, transcript } from './transcript.ts';
import { metersView } from './views.ts';

export const openInput = stretchInput.extend(partnerInput.shape);

export const partnerView = z.object({
  id: z.string(),
  name: z.string(),
  portrait: z.string().nullable(),
  expressions: expressionsView,
  locale: z.enum(locales),
  /** Null once the character is no longer visible to this user. */
  profile: z
    .object({
      age: z.number(),
      personality: personalitySection.shape.primary,
      occupation: z.string(),
      relationship: z.enum(relationships),
    })
    .nullable(),
});

export const chatView = transcript.extend({
  character: partnerView,
  /** Null until the chat has begun. */
  chatId: z.string().nullable(),
  /** The member's own name for it. */
  title: z.string(),
  /** What its unsent text is kept under. Unlike its address, this stays when the main chat changes. */
  draftId: z.string(),
  /** Nothing has been said yet, and `chat.setOpening` has another greeting to offer. */
  hasOpenings: z.boolean(),
  /** The novel that the character came from. `isOpen` says whether this user can open its page. */
  sourceNovel: z.object({ id: z.string(), title: z.string(), isOpen: z.boolean() }).nullable(),
  access: z.enum(accessStates),
  /** Why this user may edit the character, if they may. */
  editor: z.enum(['owner', 'admin']).nullable(),
  /** What a chat that has not begun will open with. */
  greeting: z.string().nullable(),
  /** `chat.greet` would make the character speak. */
  greetingDue: z.boolean(),
  /** The day that the chat began is day 1. It is 0 until then. */
  daysTogether: z.number(),
  meters: metersView,
  /** A story's values, which it has in place of meters. Null for a character. */
  status: statusView.nullable(),
  /** The price of starting while the chat is locked, and of the next turn after that. */
  quote: quoteOutput,
});
type ChatView = z.input<typeof chatView>;

export function describePartner(
  { user }: UserContext,
  { character, portrait, expressions, access }: Partner,
): z.input<typeof partnerView> {
  const { name, age, locale } = character;
  const sheet = sheetShownTo(user, character);
  const identity = { id: publicIdOf(character), name, locale };
  if (access === 'unavailable') return { ...identity, portrait: null, expressions: {}, profile: null };
  const profile = {
    age,
    personality: sheet.personality.primary,
    occupation: sheet.background.occupation,
    relationship: sheet.relationships.type,
  };
  return { ...identity, portrait, expressions, profile };
}

export function editorOf({ user }: UserContext, { character, access }: Partner): ChatView['editor'] {
  if (access === 'unavailable' || character.id === guideId) return null;
  if (character.ownerId === user.id) return 'owner';
  return hasRole(user, 'admin') ? 'admin' : null;
}

function daysTogether({ clock, config }: UserContext, { conversation }: Partner): number {
  if (!conversation) return 0;
  return (Date.parse(clock.today()) - Date.parse(dayOf(conversation.createdAt, config.timeZone))) / day + 1;
}

async function sourceOf(
  { db, user }: UserContext,
  { character, access }: Partner,
): Promise<ChatView['sourceNovel']> {
  const source = character.sourceNovel;
  if (!source || access === 'unavailable') return null;
  const isMine = character.ownerId === user.id;
  const [open] = await db
    .select({ title: novels.title })
    .from(novels)
    .where(and(eq(novels.id, source.id), novelVisibleTo(user), isMine ? undefined : isNull(novels.penName)));
  if (!open && !isMine) return null;
  return { ...source, ...open, isOpen: open !== undefined };
}

export async function openChat(ctx: UserContext, input: z.output<typeof openInput>): Promise<ChatView> {
  const partner = await findPartner(ctx, input.characterId, input.chatId);
  const { conversation, access } = partner;
  const { last, ...page } = await readTranscript(ctx, conversation?.id, input);
  const isUntouched = !conversation || (!page.hasNewer && (!last || last.kind === 'greeting'));
  return {
    ...page,
    chatId: conversation?.id ?? null,
    title: conversation?.title ?? '',
    draftId: conversation?.rootId ? conversation.id : publicIdOf(partner.character),
    hasOpenings: access === 'open' && isUntouched && (await openingsOf(ctx, partner)).size > 1,
    character: describePartner(ctx, partner),
    sourceNovel: await sourceOf(ctx, partner),
    access,
    editor: editorOf(ctx, partner),
    greeting: conversation ? null : greetingOf(ctx, partner),
    greetingDue:
      access === 'open' && !partner.character.story && absenceAfter(ctx, conversation, last) !== 'none',
    daysTogether: daysTogether(ctx, partner),
    meters: metersOf(partner),
    status: partner.character.story && (access === 'unavailable' ? [] : await statusOf(ctx, partner)),
    quote: await quote(
      ctx,
      access === 'locked' ? startPrice(ctx) : await turnPrice(ctx, { conversation, cast: [partner] }),
    ),
  };
}
