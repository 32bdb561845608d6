import { expect, test } from 'vitest';
import { modelCalls } from '#db/schema/ai/models.ts';
import { defaultReply } from '#tests/fakes/model.ts';
import { startFakeOpenAi } from '#tests/fakes/openai.ts';
import { createCharacter } from '#tests/support/characters.ts';
import { say } from '#tests/support/chat.ts';
import { startSite } from '#tests/support/site.ts';

test('a server that checks strict schemas takes those of a creation and a chat', async ({
  onTestFinished,
}) => {
  const fake = await startFakeOpenAi();
  const site = await startSite({ env: { OPENAI_BASE_URL: fake.url, OPENAI_MODEL: 'local' } });
  onTestFinished(() => site.stop().then(fake.close));
  const member = await site.signUp();
  expect(await say(member, await createCharacter(member), '안녕')).toMatchObject({ text: defaultReply });
  await site.idle();
  const calls = await site.db.select().from(modelCalls);
  expect(calls.map(({ purpose }) => purpose)).toContain('chat-review');
  expect(calls.filter(({ outcome }) => outcome !== 'ok')).toEqual([]);
});
