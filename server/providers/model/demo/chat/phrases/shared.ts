import type { Voice } from '#domain/characters/voice.ts';

/** In the order in which they are tried. */
export const intents = [
  'isAi',
  'sad',
  'affection',
  'thanks',
  'goodbye',
  'name',
  'age',
  'job',
  'hobby',
  'food',
  'likes',
  'joy',
  'howAreYou',
  'greeting',
] as const;
export type Intent = (typeof intents)[number];

export const guideTopics = [
  'refund',
  'paint',
  'tickets',
  'cash',
  'languages',
  'privacy',
  'create',
  'chat',
] as const;

/** Templates to choose from, written as one string and split at `|`. */
type Choices = string;

export interface ChatPhrases {
  /** What goes between two sentences. */
  space: string;
  cues: Record<Intent, RegExp>;
  /** The word of a message that is most worth answering. */
  keyword: (message: string) => string | undefined;
  voices: Record<
    Voice,
    Record<'actions' | 'openers' | 'greeting' | 'sad' | 'joy' | 'thanks' | 'affection' | 'goodbye', Choices>
  >;
  /** `{fact}` is what the sheet says on the matter. */
  about: Record<'name' | 'age' | 'job' | 'hobby' | 'food' | 'likes' | 'howAreYou', Choices>;
  /** When the sheet says nothing, or says it in another language. */
  untold: Choices;
  address: string;
  askDay: Choices;
  askBack: Choices;
  comfort: Choices;
  echo: Choices;
  echoQuestion: Choices;
  goOn: Choices;
  platonic: Choices;
  isAi: string;
  listening: string;
  care: string;
  guide: {
    actions: Choices;
    topics: Record<(typeof guideTopics)[number], [cue: RegExp, answer: string]>;
    isAi: string;
    welcome: string;
    thanks: string;
    goodbye: string;
    sad: string;
    menu: Choices;
  };
}

const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });
const maxLength = 20;

export function wordsOf(message: string): string[] {
  return Array.from(segmenter.segment(message))
    .filter(({ isWordLike, segment }) => isWordLike && segment.length <= maxLength)
    .map(({ segment }) => segment);
}

export function longest(words: string[]): string | undefined {
  return words.toSorted((a, b) => b.length - a.length)[0];
}

const chineseFiller =
  /[我你妳他她的了是在吗嗎呢吧很不这這那什怎]|[今昨明]天|[觉覺]得|[现現]在|可以|知道|因[为為]|所以|一[个個下起]|[刚剛]/u;

export function chineseKeyword(message: string): string | undefined {
  return longest(
    wordsOf(message)
      .filter((word) => /^\p{Script=Han}{2,}$/u.test(word) && !chineseFiller.test(word))
      .toReversed(),
  );
}

/** For both scripts, since a short message often does not show which one it is in. */
export const chineseCues: ChatPhrases['cues'] = {
  isAi: /是不?是?(?:ai|真人|人工智[能慧]|[机機]器人)/u,
  sad: /[难難][过過受]|[伤傷]心|累|孤[单單独獨]|寂寞|哭|焦[虑慮]|[压壓]力|不[开開]心|不高[兴興]|好[烦煩]|心情不好|搞砸/u,
  affection: /[爱愛][你妳]|喜[欢歡][你妳]|想[你妳]|喜[欢歡]我[吗嗎]|抱抱|[亲親]我|跟我交往|[约約][会會]/u,
  thanks: /[谢謝][谢謝你啦了]|感[谢謝]|多[谢謝]/u,
  goodbye: /再[见見]|晚安|拜拜|掰掰|明天[见見]|先走了|去睡/u,
  name: /叫什[么麼]|你的名字|你是[谁誰]|自我介[绍紹]/u,
  age: /[几幾][岁歲]|你多大|年[龄齡]/u,
  job: /什[么麼]工作|[职職][业業]|你的工作|做什[么麼]的/u,
  hobby: /[爱愛]好|[兴興]趣|嗜好/u,
  food: /吃什[么麼]|食物|[饿餓]/u,
  likes: /喜[欢歡]什[么麼]/u,
  joy: /[开開]心|高[兴興]|太好了|考上|成功|生日|幸福|好消息/u,
  howAreYou: /在[干幹做忙](?:什[么麼]|嘛|[吗嗎])|你好[吗嗎]|[过過]得|最近/u,
  greeting: /[你妳您]好|嗨|哈[喽囉]|早安|早上好|晚上好/u,
};
