import { and, eq, getTableColumns, or, sql } from 'drizzle-orm';
import { z } from 'zod';
import { prepared, type Slots } from '#db/prepared.ts';
import { characters } from '#db/schema/characters/characters.ts';
import { chatUnlocks, conversations } from '#db/schema/chat/chat.ts';
import { isAmong } from '#db/sql.ts';
import type { Rights } from '#domain/roles.ts';
import { ageOf } from '#server/features/accounts/index.ts';
import { sheetForUser } from '#server/features/base/index.ts';
import {
  characterId,
  expressionsOf,
  guideId,
  localised,
  portraitOf,
  publicIdOf,
  visibleTo,
  type Character,
  type expressionsView,
} from '#server/features/characters/index.ts';
import { rightsOf } from '#server/platform/asker.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';

export type Conversation = typeof conversations.$inferSelect;

/** Names a one-to-one chat. Without `chatId`, it is the main chat with that character. */
export const partnerInput = z.object({ characterId, chatId: characterId.optional() });
export type PartnerInput = z.output<typeof partnerInput>;

export const accessStates = ['open', 'locked', 'inactive', 'unavailable'] as const;

/** A character as one user's chat partner. */
export interface Partner {
  /** With the sheet as this user meets it, and all that only the model may read. Show it through `sheetShownTo`. */
  character: Pick<
    Character,
    | 'id'
    | 'ownerId'
    | 'name'
    | 'age'
    | 'gender'
    | 'locale'
    | 'sheet'
    | 'sourceNovel'
    | 'replyStyle'
    | 'secret'
    | 'story'
    | 'hiddenSections'
  >;
  portrait: string | null;
  expressions: z.input<typeof expressionsView>;
  conversation: Conversation | null;
  /** `locked` until the chat-start price is paid; `unavailable` once it has gone private, when the chat can only be read. */
  access: (typeof accessStates)[number];
}

const readPartners = prepared((db, { userId, ids }: Slots<'userId' | 'ids'>, rights: Rights) => {
  const isOwn = eq(conversations.userId, userId);
  const isNamed = isAmong(conversations.id, ids);
  const ofChats = db.select({ id: conversations.characterId }).from(conversations).where(and(isOwn, isNamed));
  return db
    .select({
      // A card can hold a large lorebook, which only a prompt needs.
      character: { ...getTableColumns(characters), card: sql<null>`null` },
      conversation: conversations,
      unlock: chatUnlocks,
      visible: visibleTo({ ...rights, id: userId }).mapWith(Boolean),
    })
    .from(characters)
    .leftJoin(
      conversations,
      and(eq(conversations.characterId, characters.id), isOwn, or(conversations.isMain, isNamed)),
    )
    .leftJoin(chatUnlocks, and(eq(chatUnlocks.characterId, characters.id), eq(chatUnlocks.userId, userId)))
    .where(sql`${characters.id} = any(string_to_array(${ids}, ' ')::uuid[] || array${ofChats})`);
});

/**
 * In the order of `ids`. Each is a one-to-one chat's, or a character's, which stands for the main chat.
 * Some may be `unavailable`: the caller decides who may learn of those.
 */
export async function findPartners(ctx: UserContext, ids: string[]): Promise<Partner[]> {
  const { db, user, locale } = ctx;
  const rows = await readPartners(db, { userId: user.id, ids: ids.join(' ') }, rightsOf(user));

  function toPartner(row: (typeof rows)[number]): Partner {
    const character = localised(row.character, locale);
    const sheet = sheetForUser(character.sheet, { characterAge: character.age, userAge: ageOf(ctx, user) });
    const partner = {
      character: { ...character, sheet },
      portrait: portraitOf(character),
      expressions: expressionsOf(character),
      conversation: row.conversation,
    };
    if (!row.visible || character.hiddenReason !== null) return { ...partner, access: 'unavailable' };
    if (character.ownerId === user.id)
      return { ...partner, access: character.isActive ? 'open' : 'inactive' };
    return { ...partner, access: row.unlock || character.id === guideId ? 'open' : 'locked' };
  }
  return ids.flatMap((id) =>
    rows
      .filter(
        ({ character, conversation: chat }) =>
          chat?.id === id || (character.id === id && chat?.isMain !== false),
      )
      .map(toPartner),
  );
}

/** `id` is the id in the chat's address. A `chatId` beside it must be of a chat with that character. */
export async function findPartner(ctx: UserContext, id: string, chatId = id): Promise<Partner> {
  const [partner] = await findPartners(ctx, [chatId]);
  if (chatId !== id && partner?.character.id !== id) throw new AppError('chat.notFound', { status: 404 });
  if (!partner || (partner.access === 'unavailable' && !partner.conversation))
    throw new AppError('characters.notFound', { status: 404 });
  return partner;
}

export function pathOf({ id, characterId: partnerId, isMain }: Conversation): string {
  if (!partnerId) return `/chat/group/${id}`;
  return `/chat/${isMain ? publicIdOf({ id: partnerId }) : id}`;
}

export function assertOpen({ access, character }: Partner): void {
  if (access !== 'open')
    throw new AppError(`chat.${access}`, { status: 403, params: { name: character.name } });
}
