import { seedCast, seedCharacters, type ShippedMember } from '#server/features/characters/index.ts';
import { seedSerial } from '#server/features/novels/index.ts';
import type { Services } from '#server/platform/context.ts';
import { bomi } from './characters/bomi.ts';
import { duri } from './characters/duri.ts';
import { eunseol } from './characters/eunseol.ts';
import { geonu } from './characters/geonu.ts';
import { haeju } from './characters/haeju.ts';
import { igyeom } from './characters/igyeom.ts';
import { jaeyun } from './characters/jaeyun.ts';
import { muyeong } from './characters/muyeong.ts';
import { nabi } from './characters/nabi.ts';
import { serin } from './characters/serin.ts';
import { sion } from './characters/sion.ts';
import { sodam } from './characters/sodam.ts';
import { nightTrain } from './night-train.ts';
import { laundry } from './serials/laundry.ts';
import { lostProperty } from './serials/lost-property.ts';
import { pension } from './serials/pension.ts';
import { weather } from './serials/weather.ts';

/** One for each K-personality. */
// prettier-ignore
export const sampleCharacters = [
  eunseol, igyeom, bomi, duri, serin, jaeyun, haeju, geonu, sion, nabi, muyeong, sodam,
];

export const sampleSerials = [weather, pension, laundry, lostProperty];

/** By the slug of their serial. A persona gives away nothing beyond the first episode. */
const sampleCasts: Record<string, ShippedMember[]> = {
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

/** Adds whichever samples are missing. Their counts start at zero. */
export async function seedSamples(services: Services): Promise<void> {
  const { db } = services;
  for (const serial of sampleSerials) await db.transaction(() => seedSerial(services, serial));
  await seedCharacters(services, [...sampleCharacters, nightTrain]);
  for (const [slug, cast] of Object.entries(sampleCasts))
    await db.transaction(() => seedCast(services, slug, cast));
}
