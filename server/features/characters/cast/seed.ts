import { eq } from 'drizzle-orm';
import { castMembers } from '#db/schema/characters/cast.ts';
import { novels } from '#db/schema/novels/novels.ts';
import { lock } from '#db/sql.ts';
import { creationInput } from '#domain/characters/creation.ts';
import type { Gender } from '#domain/characters/vocabulary.ts';
import type { Persona } from '#domain/novels/cast.ts';
import type { Services } from '#server/platform/context.ts';
import { addCharacter } from '../add.ts';
import { outlineOf } from '../creation/temporary.ts';

type Sample = Persona & { age: number; gender: Gender };

/** By the slug of their serial. A persona gives away nothing beyond the first episode. */
const sampleCasts: Record<string, Sample[]> = {
  'mountain-laundry': [
    {
      ...{ name: '연 씨', age: 52, gender: 'female' },
      description: '청운문 빨래터에서 이십 년을 일했다. 무공은 몰라도 옷을 보면 사람을 안다.',
      personality: '무뚝뚝하고 눈이 밝다. 제자들을 말없이 챙긴다.',
      speech: '짧은 반말. “없누”, “구먼” 같은 옛 말끝을 쓴다.',
    },
  ],
  'demon-pension': [
    {
      ...{ name: '마왕', age: 200, gender: 'male' },
      description: '용사가 오기 삼십 일 전에 군대가 파업해 버린 마왕성의 주인.',
      personality: '위엄이 넘치지만 노동법은 처음 듣는다. 모르는 말은 저주인 줄 안다.',
      speech: '자신을 “짐”이라 부르고 하라체로 말한다.',
    },
    {
      ...{ name: '칠번', age: 200, gender: 'male' },
      description: '근속 삼백십이 년의 해골 병사. 파업 중인 사천 명의 대표다.',
      personality: '담담하고 참을성이 많다. 남을 원망하지 않는다.',
      speech: '느긋한 하오체. 기막힌 일도 아무렇지 않게 말한다.',
    },
  ],
};

async function add(services: Services, slug: string, samples: Sample[]): Promise<void> {
  const { db } = services;
  // Instances that start together take turns.
  await lock(db, 'seed-casts');
  const [novel] = await db.select().from(novels).where(eq(novels.slug, slug));
  if (!novel || novel.deletedAt || (await db.$count(castMembers, eq(castMembers.novelId, novel.id))) > 0)
    return;
  const { id, title, locale } = novel;
  for (const [position, { age, gender, ...persona }] of samples.entries()) {
    const who = { name: persona.name, age, gender };
    const sheet = outlineOf(creationInput.parse({ ...who, personality: 'ISTJ' }));
    // Temporary, so that it lives in its serial alone.
    const standing = { sourceNovel: { id, title }, isTemporary: true, isActive: false };
    const characterId = await addCharacter(services, { ...who, ...standing, sheet, locale }, null);
    await db.insert(castMembers).values({ novelId: id, characterId, position, persona, isOpen: true });
  }
}

/** In demo mode, so that a reader of the samples has someone to talk to. */
export async function seedCasts(services: Services): Promise<void> {
  if (!services.config.seedDemo) return;
  for (const [slug, samples] of Object.entries(sampleCasts))
    await services.db.transaction(() => add(services, slug, samples));
}
