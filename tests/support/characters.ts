import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { characterMarks } from '#db/schema/characters/audience.ts';
import { creationInput } from '#domain/characters/creation.ts';
import { addCharacter } from '#server/features/characters/add.ts';
import { composeSheet } from '#server/features/characters/writing/compose.ts';
import { demoSheet } from '#server/providers/model/demo/characters/sheet.ts';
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

export async function createPublicCharacter(owner: Member, input: Creation = {}) {
  const id = await createCharacter(owner, input);
  await owner.api.characters.setVisibility({ id, isPublic: true });
  return id;
}

/** Waits for a regeneration or a picture to end, done or failed. */
export async function finish({ api }: Member, started: Promise<{ generationId: string }>) {
  return api.generations.get({ id: (await started).generationId, waitSeconds: 50 });
}

/** Straight into the database, with no price, no slot check and no portrait. */
export async function addCharacters(
  site: Site,
  owner: Member,
  rows: Partial<Parameters<typeof addCharacter>[1] & { isFavourite: boolean }>[],
) {
  const brief = creationInput.parse(seoyun);
  const sheet = composeSheet(brief, demoSheet(brief, 'ko', 'test'));
  const { name, age, gender } = seoyun;
  const ids = [];
  for (const { isFavourite, ...row } of rows) {
    const character = { ownerId: owner.id, name, age, gender, sheet, locale: 'ko' as const, ...row };
    const characterId = await addCharacter(site.services, character, null);
    const createdAt = site.services.clock.now();
    if (isFavourite)
      await site.db
        .insert(characterMarks)
        .values({ userId: owner.id, kind: 'favourite', characterId, createdAt });
    ids.push(characterId);
  }
  return ids;
}

export function picture(background = 'blue') {
  return sharp({ create: { width: 100, height: 120, channels: 3, background } })
    .png()
    .toBuffer();
}

export function cardOf(data: object = {}) {
  return {
    spec: 'chara_card_v2',
    data: {
      name: '은단',
      description: '{{char}}는 골목 끝에서 타로 가게를 한다.',
      personality: '차분하다.',
      scenario: '늦은 저녁의 가게.',
      first_mes: '*카드를 섞는다.* 어서 오세요, {{user}}.',
      mes_example: '<START>\n{{char}}: 표정이 먼저 말하네요.',
      alternate_greetings: ['또 오셨네요.'],
      tags: ['타로'],
      character_book: {
        entries: [{ keys: ['가게'], content: '자정에 닫는다.', priority: 7, colour: 'red' }],
      },
      ...data,
    },
  };
}

export async function importCard({ api }: Member, content: Uint8Array | string, age?: number) {
  const { id } = await api.cards.stage({ file: { content } });
  return (await api.cards.import({ id, age })).id;
}
