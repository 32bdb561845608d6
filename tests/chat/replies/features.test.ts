import { expect, test } from 'vitest';
import { guideId } from '#server/features/characters/character.ts';
import { useChatSite } from '#tests/support/chat-site.ts';
import { prose, startStory } from '#tests/writing/episodes/support.ts';

const world = useChatSite();

test('what a model should not have said is neither stored nor sent back to it', async () => {
  const member = await world.site.signUp();
  world.answer(`<think>속셈</think>비가 와. {{user}}, 우산은?\n${member.displayName}: 가짜 대답`);
  expect(await world.talk(member, guideId, '날씨 어때?')).toMatchObject({
    text: `비가 와. ${member.displayName}, 우산은?`,
    cutShort: false,
  });
  await world.talk(member, guideId, '없어');
  expect(world.sent()).toContain('우산은?');
  expect(world.sent()).not.toMatch(/속셈|가짜 대답/);
});

test('a reply of reasoning alone fails and costs nothing', async () => {
  const member = await world.site.signUp();
  const freeTurns = async () => (await member.api.chat.open({ characterId: guideId })).quote.balance;
  const before = await freeTurns();
  world.answer('<think>생각만 하다 끝났다</think>\n');
  expect(await world.talk(member, guideId, '안녕')).toMatchObject({ status: 'failed', text: '' });
  expect(await freeTurns()).toBe(before);
});

test('a reply at its length limit ends at a whole sentence, and is marked', async () => {
  const member = await world.site.signUp();
  world.model.queue({ kind: 'maxTokens', text: '*창밖을 본다. 그리고 천천' });
  expect(await world.talk(member, guideId, '안녕')).toMatchObject({ text: '*창밖을 본다.*', cutShort: true });
});

test('an episode reaches its draft without the model’s remarks or Markdown', async () => {
  const { start, member } = await startStory(world.site);
  world.answer(
    `<think>구상</think>요청하신 1화입니다.\n\n# 열쇠\n\n**문**이 열렸다.\n${prose(1000)}\n\n---\n수정이 필요하시면 말씀해 주세요.`,
  );
  const { generationId } = await start({ length: 1000 });
  await world.site.idle();
  expect(await member.api.aiEpisodes.get({ id: generationId })).toMatchObject({
    status: 'done',
    title: '열쇠',
    text: `문이 열렸다.\n${prose(1000)}`,
  });
});
