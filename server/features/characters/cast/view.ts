import { and, asc, eq, isNull } from 'drizzle-orm';
import { z } from 'zod';
import { castMembers } from '#db/schema/characters/cast.ts';
import { characters } from '#db/schema/characters/characters.ts';
import { renderSheet, renderText } from '#domain/characters/cards/render.ts';
import { genders } from '#domain/characters/vocabulary.ts';
import { locales } from '#domain/locale.ts';
import { truncate } from '#domain/text.ts';
import { generationStatus, unfinishedOn } from '#server/features/ai/index.ts';
import { ownNovel } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { portraitOf, type Character } from '../character.ts';
import { keepingKind } from '../creation/keep.ts';
import { comesFrom, isOnStage, suggestedTo } from '../policy.ts';
import { occasionOf } from '../views.ts';
import { draftPersona } from './persona.ts';
import { relationshipsAmong } from './read.ts';
import { relationship } from './relationships.ts';

const storyLength = 400;

const player = z.object({
  id: z.string(),
  name: z.string(),
  age: z.number(),
  gender: z.enum(genders),
  locale: z.enum(locales),
  portrait: z.string().nullable(),
  occupation: z.string(),
  story: z.string(),
  isTemporary: z.boolean(),
  sourceNovel: z.object({ id: z.string(), title: z.string() }).nullable(),
  /** The keeping of a temporary character, while it runs or after it has failed. */
  keeping: generationStatus.nullable(),
});

export const castView = z.object({
  members: z.array(
    player.extend({
      /** False while it is inactive or hidden, and left out of what the AI writes. */
      isOnStage: z.boolean(),
      /** A draft from the sheet, until `isApproved`. */
      persona: z.object({
        name: z.string(),
        description: z.string(),
        personality: z.string(),
        speech: z.string(),
      }),
      isApproved: z.boolean(),
      isOpen: z.boolean(),
    }),
  ),
  /** Suggested for this novel, and neither cast nor kept. */
  suggestions: z.array(player),
  relationships: z.array(relationship),
});

async function toPlayer(ctx: UserContext, character: Character): Promise<z.input<typeof player>> {
  const setting = { ...occasionOf(ctx, character), char: character.name, user: ctx.user.displayName };
  const { occupation, story } = renderSheet(character.sheet, (text) => renderText(text, setting)).background;
  return {
    ...character,
    occupation,
    story: truncate(story, storyLength),
    portrait: portraitOf(character),
    keeping: character.isTemporary ? await unfinishedOn(ctx, character.id, keepingKind) : null,
  };
}

export async function suggestionsFor({ db, user }: UserContext, novelId: string): Promise<Character[]> {
  const rows = await db
    .select({ character: characters })
    .from(characters)
    .leftJoin(castMembers, eq(castMembers.characterId, characters.id))
    .where(and(suggestedTo(user), comesFrom(novelId), isNull(castMembers.characterId)))
    .orderBy(asc(characters.createdAt), asc(characters.id));
  return rows.map(({ character }) => character);
}

export async function getCast(ctx: UserContext, novelId: string): Promise<z.input<typeof castView>> {
  await ownNovel(ctx, novelId);
  const rows = await ctx.db
    .select({ character: characters, member: castMembers, isOnStage: isOnStage.mapWith(Boolean) })
    .from(castMembers)
    .innerJoin(characters, eq(characters.id, castMembers.characterId))
    .where(eq(castMembers.novelId, novelId))
    .orderBy(asc(castMembers.position));
  const members = await Promise.all(
    rows.map(async (row) => ({
      ...(await toPlayer(ctx, row.character)),
      isOnStage: row.isOnStage,
      persona: row.member.persona ?? draftPersona(row.character),
      isApproved: row.member.persona !== null,
      isOpen: row.member.isOpen,
    })),
  );
  const suggestions = await suggestionsFor(ctx, novelId);
  return {
    members,
    suggestions: await Promise.all(suggestions.map((character) => toPlayer(ctx, character))),
    relationships: await relationshipsAmong(ctx, novelId, members),
  };
}
