// Usage: TEST_DATABASE_URL=postgres://… npx tsx bench/chat.ts
// Runs the site in this process on a database of its own, with the demo model.
import { randomUUID } from 'node:crypto';
import { plans } from '#db/schema/billing/plans.ts';
import { memories } from '#db/schema/chat/memory.ts';
import { estimatePromptTokens } from '#server/providers/model/prompt.ts';
import { fillChat } from '#tests/support/chat.ts';
import { startSite, type Member } from '#tests/support/site.ts';
import { sentence } from './rig/sentences.ts';

const sizes = [50, 10_000];
const messagesPerFact = 10;
const [warmUp, rounds] = [20, 100];
const characterId = 'test';

const site = await startSite();

async function chatOf(size: number): Promise<Member> {
  const user = await site.signUp();
  await user.api.chat.start({ characterId, requestId: randomUUID() });
  const ids = await fillChat(
    site,
    user,
    characterId,
    Array.from({ length: size }, () => sentence()),
  );
  const conversationId = (await user.api.chat.settings({ chatId: characterId })).conversationId ?? '';
  const facts = ids
    .filter((_, index) => index % messagesPerFact === 0)
    .map((id) => ({ kind: 'fact' as const, text: sentence().slice(0, 40), sourceIds: [id] }));
  const summary = { kind: 'summary' as const, text: sentence(), fromSeq: 1, toSeq: size };
  await site.db
    .insert(memories)
    .values([...facts, summary].map((memory) => ({ ...memory, conversationId, createdAt: new Date() })));
  return user;
}

const call = { at: 0, tokens: 0 };
const { model } = site.services;
const stream = model.stream.bind(model);
model.stream = (request) => {
  Object.assign(call, { at: performance.now(), tokens: estimatePromptTokens(request.prompt) });
  return stream(request);
};

async function measure({ api }: Member): Promise<Record<string, number>> {
  const opening = performance.now();
  await api.chat.open({ characterId });
  const sending = performance.now();
  await api.chat.send({ characterId, id: randomUUID(), message: sentence() });
  await site.idle();
  return {
    'open, ms': sending - opening,
    'send to model call, ms': call.at - sending,
    'prompt tokens': call.tokens,
  };
}

try {
  await site.db.update(plans).set({ freeTurns: warmUp + rounds });
  const chats: { user: Member; samples: Record<string, number>[] }[] = [];
  for (const size of sizes) chats.push({ user: await chatOf(size), samples: [] });
  await site.services.connection.script('vacuum analyze');
  // The sizes take turns, so that a busy machine slows both alike.
  for (let round = 0; round < warmUp + rounds; round++)
    for (const chat of chats) chat.samples.push(await measure(chat.user));

  const rows = Object.keys(chats[0]?.samples[0] ?? {}).map((name) => {
    const [small = [], large = []] = chats.map(({ samples }) =>
      samples
        .slice(warmUp)
        .map((sample) => sample[name] ?? 0)
        .sort((a, b) => a - b),
    );
    const at = (values: number[], share: number): number =>
      Number(values[Math.floor(rounds * share)]?.toFixed(1));
    const ratio = Number((at(large, 0.5) / at(small, 0.5)).toFixed(2));
    return {
      name,
      'short: median': at(small, 0.5),
      'long: median': at(large, 0.5),
      'long: p95': at(large, 0.95),
      ratio,
    };
  });
  console.table(rows);
} finally {
  await site.stop();
}
