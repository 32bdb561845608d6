import { json } from '#tests/formats/support.ts';
import { addCharacters, cardOf, finish, picture } from '#tests/support/characters.ts';
import { marks, newId, thing } from '../scene.ts';

export const png = await picture();
export const cardFile = { name: 'card.json', content: json(cardOf()) };
export const lore = { keys: ['검'], content: marks.private, enabled: true, constant: false };

function characterWith(fields: Parameters<typeof addCharacters>[2][number], isBorrowable = true) {
  return thing(
    async ({ site, owner, borrowed }) =>
      (isBorrowable && borrowed) || (await addCharacters(site, owner, [{ isActive: true, ...fields }]))[0]!,
  );
}

export const character = characterWith({ name: marks.private });
export const foreignCharacter = characterWith({ name: marks.private, locale: 'en' });
export const secondCharacter = characterWith({ name: '준호' }, false);
export const publicCharacter = characterWith({ name: '다온', isPublic: true });

export const portrayed = thing(async (scene) => {
  const id = await character(scene);
  for (const content of [await picture('red'), png])
    await scene.admin.api.characters.uploadPortrait({ id, file: { content } });
  return id;
});
export const spareImage = thing(
  async (scene) => (await scene.api.characters.workshop({ id: await portrayed(scene) })).room[1]!.id,
);

/** It has ended, and its result waits to be chosen. */
export const generation = thing(async (scene) => {
  const order = { id: await character(scene), requestId: newId(), quote: 'cash:200' };
  return (await finish(scene.owner, scene.api.characters.regenerate(order))).id;
});

export const stagedCard = thing(async ({ api }) => (await api.cards.stage({ file: cardFile })).id);
export const loreRef = thing(async (scene) => {
  const id = await character(scene);
  await scene.api.cards.saveEntry({ id, ...lore });
  return (await scene.api.cards.details({ id })).entries[0]!.ref;
});
