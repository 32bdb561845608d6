import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { characters } from '#db/schema/characters.ts';
import type { RouterInputs } from '#server/router.ts';
import type { Member, Site } from './site.ts';

type Creation = Partial<RouterInputs['characters']['create']>;

export const seoyun = {
  personality: 'tsundere',
  name: '서윤',
  age: 27,
  gender: 'female',
  relationship: 'friend',
} as const;

/** Accepts the price, and returns the generation once it has ended, done or failed. */
export async function generateCharacter({ api }: Member, input: Creation = {}) {
  const { token } = await api.characters.creationQuote({ trpg: input.personality === 'trpg' });
  const { generationId } = await api.characters.create({
    ...seoyun,
    requestId: randomUUID(),
    quote: token,
    ...input,
  });
  return api.generations.get({ id: generationId, waitSeconds: 50 });
}

export async function createCharacter(owner: Member, input: Creation = {}) {
  const { result, failure } = await generateCharacter(owner, input);
  if (!result) throw new Error(`The character was not made: ${failure?.code}`);
  return result.id;
}

export async function createPublicCharacter(site: Site, owner: Member, input: Creation = {}) {
  const id = await createCharacter(owner, input);
  await site.db.update(characters).set({ isPublic: true }).where(eq(characters.id, id));
  return id;
}
