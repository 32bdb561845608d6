import { vi } from 'vitest';
import { hour } from '#domain/time.ts';
import { AppError } from '#server/platform/errors.ts';
import { say } from '#tests/support/chat.ts';
import { marks, newId, thing } from '../scene.ts';
import { character, secondCharacter } from './characters.ts';

export const reply = thing(
  async (scene) => (await say(scene.owner, await character(scene), marks.intimate)).id,
);

/** A one-to-one chat goes by its character's id. */
export const chat = thing((scene) => reply(scene).then(() => character(scene)));

export const restedChat = thing(async (scene) => {
  const characterId = await chat(scene);
  scene.site.advance(hour);
  return characterId;
});

export const unansweredChat = thing(async (scene) => {
  const characterId = await chat(scene);
  const model = vi.spyOn(scene.site.services.model, 'stream').mockImplementation(() => {
    throw new AppError('server.modelBusy', { status: 503 });
  });
  await say(scene.owner, characterId, '듣고 있어?').finally(() => model.mockRestore());
  return characterId;
});

export const message = thing(async (scene) => {
  const { messages } = await scene.api.chat.open({ characterId: await chat(scene) });
  return messages.find(({ text }) => text === marks.intimate)!.id;
});
export const conversation = thing(
  async (scene) => (await scene.api.chat.settings({ chatId: await chat(scene) })).conversationId!,
);
export const memory = thing(async (scene) => {
  const conversationId = await conversation(scene);
  await scene.api.memory.add({ conversationId, text: marks.intimate });
  return (await scene.api.memory.list({ conversationId })).items[0]!.id;
});

export const undo = thing(
  async (scene) => (await scene.api.memory.remove({ id: await memory(scene) })).undoId,
);

export const savedPersona = thing(async (scene) => {
  await scene.api.chat.savePersona({ name: '하루', about: marks.intimate });
  return (await scene.api.chat.personas())[0]!.id;
});

export const chatFile = { name: 'chat.jsonl', content: btoa('{"is_user":true,"mes":"Hello"}') };

export const runningImport = thing(async (scene) => {
  const characterId = await character(scene);
  const queue = vi.spyOn(scene.site.services.queue, 'enqueue').mockResolvedValue();
  const file = { ...chatFile, name: marks.intimate };
  return (await scene.api.chat.import({ characterId, file }).finally(() => queue.mockRestore())).importId;
});

export const group = thing(async (scene) => {
  const characterIds = [await character(scene), await secondCharacter(scene)];
  const { id } = await scene.api.groups.create({ characterIds });
  await scene.api.groups.send({ groupId: id, id: newId(), message: marks.intimate });
  return id;
});

export const tarotDraw = thing(async (scene) => {
  const asking = { characterId: await chat(scene), question: marks.intimate, spread: 'single' } as const;
  return (await scene.api.tarot.draw(asking)).id;
});
