import { randomUUID } from 'node:crypto';
import { documentText } from '#domain/novels/document.ts';
import type { RouterInputs } from '#server/router.ts';
import { addCharacters } from '#tests/support/characters.ts';
import { createNovel } from '#tests/support/novels.ts';
import type { Site } from '#tests/support/site.ts';

type Order = Partial<RouterInputs['aiEpisodes']['start']>;

/** Whole paragraphs, each unlike the others, of about this many characters in all. */
export function prose(characters: number, word = '문장') {
  return Array.from(
    { length: Math.ceil(characters / 20) },
    (_, index) => `이것은 ${index + 100}번째 ${word}이라고 적었다.`,
  ).join('\n');
}

/** A member with 3,000 cash, a private novel, and a cast of two adults and a child. */
export async function startStory(
  site: Site,
  standing: Parameters<Site['signUp']>[0] = {},
  fields: Parameters<typeof createNovel>[2] = {},
) {
  const member = await site.signUp(standing);
  const { api } = member;
  await member.give('cash', 2000);
  const novelId = await createNovel(site, member, fields);
  const cast = [{ name: '서린' }, { name: '준호' }, { name: '다온', age: 12 }].map((row) => ({
    ...row,
    isActive: true,
  }));
  const [seorin, junho, child] = (await addCharacters(site, member, cast)) as [string, string, string];
  await api.cast.add({ novelId, characterIds: [seorin, junho, child] });
  const draftOf = async (id: string) => (await api.studio.episodes.get({ id })).draft;

  async function start(order: Order = {}) {
    const { token } = await api.aiEpisodes.quote();
    const usual = {
      novelId,
      direction: '서린이 열쇠를 찾는다.',
      characterIds: [seorin, junho],
      length: 1000,
    };
    return api.aiEpisodes.start({ ...usual, requestId: randomUUID(), quote: token, ...order });
  }

  async function ended(id: string) {
    await api.generations.get({ id, waitSeconds: 50 });
    return api.aiEpisodes.get({ id });
  }

  async function type(id: string, text: string, title = '내 제목') {
    return api.studio.episodes.save({ id, baseVersion: (await draftOf(id)).version, title, text });
  }

  return {
    ...{ member, api, novelId, seorin, junho, child, draftOf, start, ended, type },
    write: async (order?: Order) => ended((await start(order)).generationId),
    textOf: async (id: string) => documentText((await draftOf(id)).document),
    async handWritten(text: string) {
      const { id } = await api.studio.episodes.create({ novelId });
      await type(id, text);
      return id;
    },
    /** Everything that can be spent on these generations. */
    async funds() {
      const { cash, paint, tickets } = await api.wallet.balance();
      return { cash: cash.total, paint: paint.total, tickets };
    },
  };
}
