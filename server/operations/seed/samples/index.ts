import { z } from 'zod';
import { seedCast, seedCharacters, type ShippedMember } from '#server/features/characters/index.ts';
import { seedPlay, type ShippedPlay } from '#server/features/chat/index.ts';
import { seedSerial } from '#server/features/novels/index.ts';
import type { Services } from '#server/platform/context.ts';
import { readSetting, writeSetting, type SiteSetting } from '#server/platform/site-settings.ts';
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

/** By the slug of their serial. Each knows no more than its own episode tells. */
export const samplePlays: Record<string, ShippedPlay> = {
  'mountain-laundry': {
    episodeNumber: 1,
    role: '당신은 그 빨래 바구니를 지고 산을 내려온 동자입니다.',
    scene: [
      '*해가 기울자 골짜기 물소리가 커진다. 태우라던 무복은 바위 밑에 있고, 당신은 빈 바구니를 멘 채 아직 돌아가지 못했다. 재를 가져오라는 분부였다.*',
      '*연 씨가 흰 속적삼을 당신 코앞에 들이민다. 소매 안쪽에 누런 점이 깨처럼 박혀 있다.*',
      '“오늘 아침 빨래, 네가 걷었지. 어느 방부터 돌았누.”',
      '*당신은 알고 있다. 늦잠을 자는 바람에 절반은 남이 걷어 준 것을 받아 왔다. 들키면 종아리가 남아나지 않는다.*',
      '*연 씨의 눈이 당신의 짚신으로, 거꾸로 맨 옷고름으로 천천히 옮겨 간다.*',
      '“입으로 말할 테냐, 내가 네 옷한테 물어보랴.”',
    ].join('\n\n'),
  },
  'demon-pension': {
    episodeNumber: 1,
    role: '당신은 삼백 년 동안 마왕성의 금고 열쇠를 맡아 온 경리입니다.',
    scene: [
      '*여섯 시 일 분. 노무사는 정말로 퇴근했다. 숯으로 쓴 숫자는 계단을 내려와 지하 금고 앞, 당신의 책상 밑에서 끝난다.*',
      '*그 숫자를 따라 마왕이 왔다. 연병장에서는 칠번이 왔다. 둘은 문간에서 마주쳤고, 아무도 비키지 않아 같이 끼어 있다.*',
      '“금고를 열어라. 짐이 오늘 밤 안에 다 갚고 산을 날리겠다.”',
      '“천천히 여시오. 삼백십이 년도 기다렸소.”',
      '*당신은 열쇠를 쥔다. 금고 안에는 금화 일곱 닢과 영수증 한 장이 있다. 품목은 옥좌 등받이 금도금. 결재란의 서명은 마왕의 것이고, 마왕은 까맣게 잊은 얼굴이다.*',
      '“어찌 손을 떠느냐?”',
    ].join('\n\n'),
  },
};

/** Adds whichever samples are missing. Their counts start at zero. */
export async function seedSamples(services: Services): Promise<void> {
  const { db } = services;
  for (const serial of sampleSerials) await db.transaction(() => seedSerial(services, serial));
  await seedCharacters(services, [...sampleCharacters, nightTrain]);
  for (const [slug, cast] of Object.entries(sampleCasts))
    await db.transaction(() => seedCast(services, slug, cast));
  for (const [slug, play] of Object.entries(samplePlays)) await seedPlay(services, slug, play);
}

const lastAdded: SiteSetting<string> = { key: 'samples', schema: z.string(), initial: '' };

/** Looking for each sample is slow, so a start does it only when the list of them has changed. */
export async function seedNewSamples(services: Services): Promise<void> {
  const slugs = [...sampleSerials, ...sampleCharacters, nightTrain].map(({ slug }) => slug);
  const list = JSON.stringify([slugs, Object.keys(sampleCasts), Object.keys(samplePlays)]);
  if ((await readSetting(services, lastAdded)) === list) return;
  await seedSamples(services);
  await writeSetting(services, lastAdded, list);
}
