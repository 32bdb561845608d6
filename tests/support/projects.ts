import { randomUUID } from 'node:crypto';
import type { RouterInputs } from '#server/router.ts';
import { addCharacters } from './characters.ts';
import type { Member, Site } from './site.ts';

type Plan = RouterInputs['aiProjects']['create'];

export const plan = {
  title: '새벽 네 시의 세탁소',
  description: '기억을 빨아 주는 세탁소에 손님이 온다.',
  genres: ['fantasy'],
  freeSchedule: true,
} satisfies Plan;

export const persona = { name: '세탁소 주인', description: '밤에만 문을 연다.', personality: '무뚝뚝하다.' };

/** A project with one cast member for each of `ages`, named 인물1, 인물2 and so on. */
export async function createProject(site: Site, member: Member, ages = [27, 31], fields: Partial<Plan> = {}) {
  const { novelId } = await member.api.aiProjects.create({ ...plan, ...fields });
  const ids = await addCharacters(
    site,
    member,
    ages.map((age, index) => ({ age, name: `인물${index + 1}` })),
  );
  if (ids.length > 0) await member.api.cast.add({ novelId, characterIds: ids });
  return { novelId, ids: ids as [string, string, string] };
}

/** Accepts the price, and returns the generation once it has ended, done or failed. */
export async function runAid({ api }: Member, novelId: string, aid: 'world' | 'relationships') {
  const quote = (await api.aiProjects.get({ novelId })).aids[aid].quote.token;
  const start = aid === 'world' ? api.aiProjects.enhanceWorld : api.aiProjects.generateRelationships;
  const { generationId } = await start({ novelId, quote, requestId: randomUUID() });
  return api.generations.get({ id: generationId, waitSeconds: 50 });
}
