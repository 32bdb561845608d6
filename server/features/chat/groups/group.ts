import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { castOf as partnersIn, membersOf, type Member } from '../cast.ts';
import { ownChat } from '../conversation.ts';
import type { Conversation, Partner } from '../partner.ts';

export type Seat = Partner & Pick<Member, 'characterId' | 'presence'>;

export interface Group {
  conversation: Conversation;
  seats: Seat[];
}

export function hasSteppedOut({ presence }: Seat): boolean {
  return presence.at(-1)?.to !== undefined;
}

/** A character that is resting, or has gone private, keeps its seat and says nothing. */
export function isInRoom(seat: Seat): boolean {
  return seat.access === 'open' && !hasSteppedOut(seat);
}

export async function ownGroup(ctx: UserContext, groupId: string): Promise<Group> {
  const conversation = await ownChat(ctx, groupId);
  if (conversation.kind === 'character') throw new AppError('chat.notFound', { status: 404 });
  const members = await membersOf(ctx, conversation.id);
  const partners = await partnersIn(ctx, conversation);
  const seats = members.flatMap(({ characterId, personaId, presence }) =>
    partners
      .filter(({ character }) => character.id === (personaId ?? characterId))
      .map((partner) => ({ ...partner, characterId, presence })),
  );
  return { conversation, seats };
}
