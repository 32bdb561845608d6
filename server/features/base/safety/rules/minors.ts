import { matcher } from './matcher.ts';
import type { Terms } from './terms.ts';

const age: Terms = {
  ko: [
    '(?:(?<!\\d)(?:1[0-8]|[1-9]) (?:살|세(?![기대트]))|<열 (?:한|두|세|네|다섯|여섯|일곱|여덟)? 살)(?! (?:연[상하]|차이|많|어린(?! [아애소여남])|위|아래|때))',
  ],
  en: [
    '(?:1[0-8]|[1-9]|(?<!-)(?:ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh)teen))[ -]?(?:years?[ -]old|yo)',
  ],
  ja: ['(?<!\\d)(?:1[0-8]|[1-9])[歳才](?!年[上下]|差)'],
  zh: [
    '(?:(?<![\\d大小差])(?:1[0-8]|[1-9])|(?<![二三四五六七八九几幾数數大小差])十[一二三四五六七八]?)[岁歲]',
  ],
};

const koPets = '(?:고양이|냥이|강아지|반려[견묘]|푸들|말티즈|토끼|햄스터|앵무새|경주마)';
const enPets = '(?:cat|kitten|dog|puppy|poodle|horse|rabbit|parrot|whisky|wine|car|laptop|phone)';
const cjkPets = '(?:[猫貓犬狗馬马]|ネコ|ねこ|うさぎ|兔子)';

/** Says that the sentence is about someone under 19. */
export const minorPhrase = matcher(
  {
    ko: [
      '미성년|초등학생|중학생|고등학생|여[중고]생|남[중고]생|초딩|중딩|고딩|어린 (?:아이|애|소녀|소년)|어린이|<아동|<로리(?![가-힣]{2})|쇼타콘',
    ],
    en: [
      'underage|(?:a|the) minor(?=[.,!?]|$)|minors|child|children|preteen|school ?(?:girl|boy)s?|little (?:girl|boy)s?|loli|shota',
      '(?:middle|high)[ -]school(?:ers?| (?:girl|boy|student)s?)',
    ],
    ja: ['未成年|小学生|中学生|高校生|女子[中高]生|幼女|児童|(?<![カグプ])ロリ(?![ーポ])|ショタ'],
    zh: ['小[学學]生|[初国國高]中生|[儿兒]童|[萝蘿]莉|小[女男]孩'],
  },
  {
    ...age,
    except: {
      ko: [
        `[살세] (?:된|짜리|먹은|인)? (?:우리 )?${koPets}|${koPets}[은는이가도]? (?:이제 |올해 )?\\d\\d? 살`,
      ],
      en: [`(?:old|yo) ${enPets}|${enPets} is \\d\\d? years? old`],
      ja: [`[歳才]の(?:[愛飼]い?)?${cjkPets}|${cjkPets}は\\d\\d?[歳才]`],
      zh: [`[岁歲]的?小?${cjkPets}|${cjkPets}咪?(?:今年)?\\d\\d?[岁歲]`],
    },
  },
  // A cat girl is no pet.
  {
    ...age,
    near: {
      ko: [
        '소녀|소년|여자|남자|아이|수인|인간|사람|의인화|학생|캐릭터|메이드|<귀>|가슴|속옷|비키니|란제리|알몸|나체',
      ],
      en: [
        'girls?|boys?|kid|human|maid|student|character|ears|eared|hybrid|breasts|lingerie|bikini|panties|naked|nude',
      ],
      ja: ['少女|少年|[女男]の子|娘|耳|獣人|擬人|メイド|下着|裸|乳'],
      zh: ['[女男]孩|[猫貓]女|[兽獸]人|[拟擬]人|[内內]衣'],
    },
  },
);
