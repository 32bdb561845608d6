import { creationInput, type CreationInput } from './creation.ts';
import {
  appearanceStyles,
  bodyTypes,
  genders,
  personalityTypes,
  relationships,
  type Gender,
} from './vocabulary.ts';
import type { Locale, Localised } from '../locale.ts';
import { seededRandom } from '../random.ts';

const names: Localised<Record<'family' | Gender, string>> = {
  ko: {
    family: '한 서 윤 강 백 차 류 문 남 도',
    female: '서린 하윤 채원 소율 다인 예린',
    male: '도현 시우 태오 준혁 이안 재하',
    other: '하늘 이든 새벽 지안 로운 해온',
  },
  en: {
    family: 'Hale Marsh Quill Reyes Okafor Lind Park Voss',
    female: 'Iris Nora Maeve Talia June Elsie',
    male: 'Theo Jonah Felix Arlo Miles Dev',
    other: 'Rowan Sage Ellis Wren Noor Kit',
  },
  ja: {
    family: '白石 水瀬 桐谷 朝倉 月島 篠原 早川 七瀬',
    female: '紬 結衣 美月 小春 琴音 沙耶',
    male: '湊 悠真 蓮 大和 颯太 圭',
    other: '薫 千尋 葵 凪 光 伊織',
  },
  'zh-CN': {
    family: '林 沈 顾 苏 江 陆 温 许',
    female: '晚晴 知夏 若溪 念安 语桐 清妍',
    male: '景行 子昂 屿川 承泽 予白 远舟',
    other: '星野 一诺 青禾 听澜 望舒 小满',
  },
  'zh-TW': {
    family: '林 陳 許 葉 江 蘇 方 周',
    female: '以晴 芷涵 詠心 采薇 宥蓁 語彤',
    male: '柏宇 承翰 冠廷 品睿 彥辰 立揚',
    other: '子安 禹安 少凡 樂天 亦青 予恩',
  },
};

/** The adventurer's dice. Always an adult, so that every relationship is allowed. */
export function rollBrief(locale: Locale): CreationInput {
  const random = seededRandom(crypto.randomUUID());
  const gender = random.pick(genders);
  const [family, given] = [names[locale].family, names[locale][gender]].map((list) =>
    random.pick(list.split(' ')),
  );
  const [personality, secondaryPersonality] = random.sample(personalityTypes, 2);
  return creationInput.parse({
    ...{ personality, secondaryPersonality, gender },
    name: locale === 'en' ? `${given} ${family}` : `${family}${given}`,
    age: random.int(20, 45),
    relationship: random.pick(relationships),
    appearanceStyle: random.pick(appearanceStyles),
    bodyType: random.pick(bodyTypes),
  });
}
