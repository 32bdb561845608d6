import { z } from 'zod';
import { castMembers } from '#db/schema/characters/cast.ts';
import { personaLimits, type Persona } from '#domain/novels/cast.ts';
import { line, text } from '#domain/schemas.ts';
import { truncate } from '#domain/text.ts';
import { assertFieldsAllowed } from '#server/features/base/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import type { Character } from '../character.ts';
import { changeCast, isMember, memberInput, memberOf } from './members.ts';

export const approveInput = memberInput.extend({
  name: line({ min: 1, max: personaLimits.name }),
  description: text({ min: 1, max: personaLimits.description }),
  personality: text({ min: 1, max: personaLimits.personality }),
  speech: text({ max: personaLimits.speech }).default(''),
  isOpen: z.boolean().default(true),
});

/** A start for the author to edit. It leaves out the story, which is where the secrets are. */
export function draftPersona({ name, sheet }: Pick<Character, 'name' | 'sheet'>): Persona {
  const { background, personality, speech } = sheet;
  return {
    name,
    description: truncate(background.occupation, personaLimits.description),
    personality: truncate(personality.traits.join(', '), personaLimits.personality),
    speech: truncate(speech.style, personaLimits.speech),
  };
}

/** The portrait that the character wears now is approved with it. */
export function approvePersona(
  ctx: UserContext,
  { novelId, characterId, isOpen, ...persona }: z.output<typeof approveInput>,
): Promise<void> {
  return changeCast(ctx, novelId, async (members) => {
    const { age, portraitHash } = memberOf(members, characterId);
    assertFieldsAllowed(age, Object.entries(persona));
    await ctx.db
      .update(castMembers)
      .set({ persona, personaPortraitHash: portraitHash, isOpen })
      .where(isMember({ novelId, characterId }));
  });
}
