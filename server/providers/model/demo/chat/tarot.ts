import type { DrawnCard } from '#domain/chat/spreads.ts';
import type { Localised } from '#domain/locale.ts';
import { seededRandom } from '#domain/random.ts';
import { fillTemplate } from '#domain/template.ts';
import type { About } from '../../purposes.ts';

type Phrases = Record<DrawnCard['position'], string> & { overall: string[] };

// prettier-ignore
const phrases: Localised<Phrases> = {
  ko: {
    past: '지나온 자리에는 {keywords:이/가} 있었어. 그게 지금의 고민을 만든 것 같아.',
    present: '지금 네 곁에 있는 건 {keywords:이야/야}. 모른 척하지 말고 찬찬히 들여다봐.',
    future: '앞으로는 {keywords:을/를} 만나게 될 거야. 미리 알았으니 준비할 수 있겠지.',
    today: '오늘은 {keywords:을/를} 마음에 두고 지내 봐.',
    overall: ['“{question}” 답은 {keywords} 쪽에 있어. 그래도 카드는 힌트일 뿐이고, 고르는 건 너야.', '“{question}” 카드는 {keywords:을/를} 눈여겨보라고 하네. 어떻게 됐는지 나중에 꼭 들려줘.'],
  },
  en: {
    past: 'Behind you I see {keywords}. That may be where this question began.',
    present: 'What is with you now is {keywords}. Take a slow, honest look at it.',
    future: 'Ahead you will meet {keywords}. Now that you know, you can be ready.',
    today: 'Keep this in mind today: {keywords}.',
    overall: ['“{question}” The cards lean towards {keywords}. They only hint, though. You choose.', '“{question}” Watch for {keywords}, and tell me later how it went.'],
  },
  ja: {
    past: 'これまでの道には「{keywords}」があったね。今の悩みはそこから来ているのかも。',
    present: '今そばにあるのは「{keywords}」。目をそらさず、ゆっくり見つめてみて。',
    future: 'この先は「{keywords}」に出会いそう。先に分かったから、備えられるね。',
    today: '今日は「{keywords}」を心に留めて過ごしてみて。',
    overall: ['「{question}」の鍵は「{keywords}」。でもカードはヒントで、選ぶのは君だよ。', '「{question}」なら、「{keywords}」に目を向けて。どうなったか、あとで聞かせてね。'],
  },
  'zh-CN': {
    past: '你走过的路上有“{keywords}”。现在的烦恼也许就从那里来。',
    present: '此刻在你身边的是“{keywords}”。别回避，慢慢看清它。',
    future: '接下来你会遇到“{keywords}”。既然提前知道了，就能做好准备。',
    today: '今天把“{keywords}”放在心上吧。',
    overall: ['“{question}”关键在于“{keywords}”。不过牌只是提示，做选择的是你。', '“{question}”牌让你留意“{keywords}”。之后记得告诉我结果。'],
  },
  'zh-TW': {
    past: '你走過的路上有「{keywords}」。現在的煩惱或許就是從那裡來的。',
    present: '此刻在你身邊的是「{keywords}」。別逃避，慢慢把它看清楚。',
    future: '接下來你會遇到「{keywords}」。既然先知道了，就能做好準備。',
    today: '今天把「{keywords}」放在心上吧。',
    overall: ['「{question}」關鍵在於「{keywords}」。不過牌只是提示，做決定的是你。', '「{question}」牌要你留意「{keywords}」。之後記得跟我說結果喔。'],
  },
};

export function demoReading({ locale, question, cards, seed }: About['tarot-reading']): {
  interpretations: string[];
  overall: string;
} {
  const texts = phrases[locale];
  return {
    interpretations: cards.map(({ position, keywords }) => fillTemplate(texts[position], { keywords })),
    overall: fillTemplate(seededRandom(seed).pick(texts.overall), {
      question,
      keywords: cards.at(-1)?.keywords ?? '',
    }),
  };
}
