import { afterAll, afterEach, beforeAll, expect, vi } from 'vitest';
import { answerTo } from '#server/providers/model/demo/answers.ts';
import { createDemoProvider } from '#server/providers/model/demo/index.ts';
import type { StructuredRequest } from '#server/providers/model/types.ts';
import { startFakeAnthropic, type FakeAnthropic } from '#tests/fakes/anthropic.ts';
import { say } from './chat.ts';
import { startSite, type Site } from './site.ts';

type Background = (request: StructuredRequest<unknown>) => unknown;

/**
 * A site for one test file. Replies come through the real SDK from a local server. The background calls, which run
 * side by side and so cannot share its queue, get the demo's answers unless a test sets `background`.
 */
export function useChatSite(moreSettings?: () => Promise<Record<string, string>>) {
  const world = {
    site: undefined as unknown as Site,
    model: undefined as unknown as FakeAnthropic,
    background: undefined as Background | undefined,
    /** Everything that the provider received for the latest reply, as one text. */
    sent: (at = -1) => JSON.stringify(world.model.requests.at(at)),
    answer: (...texts: string[]) =>
      world.model.queue(...texts.map((text) => ({ kind: 'text' as const, text }))),
    /** A whole turn, with the background work that follows it. */
    async talk(...args: Parameters<typeof say>) {
      const reply = await say(...args);
      await world.site.idle();
      return reply;
    },
  };

  beforeAll(async () => {
    world.model = await startFakeAnthropic();
    const env = {
      ANTHROPIC_API_KEY: 'test',
      ANTHROPIC_BASE_URL: world.model.url,
      ...(await moreSettings?.()),
    };
    world.site = await startSite({ startAt: '2027-03-02T01:00:00Z', env });
    vi.spyOn(world.site.services.model, 'structured').mockImplementation(async (request) => {
      const changed = await world.background?.(request);
      const answer = { ...(answerTo(request) as object), ...(changed as object) };
      return createDemoProvider(0, () => answer).structured(request);
    });
  });
  afterEach(async () => {
    await world.site.idle();
    world.model.reset();
    world.background = undefined;
    expect(await world.site.audit()).toEqual([]);
  });
  afterAll(async () => {
    await world.site.stop();
    await world.model.close();
  });
  return world;
}
