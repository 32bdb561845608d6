import { sentencesOf } from '#domain/bible/passages.ts';
import type { Locale } from '#domain/locale.ts';
import { paragraphsOf } from '#domain/novels/ai-writing.ts';
import { defaultStyle, writingStyles } from '#domain/novels/styles.ts';
import { seededRandom } from '#domain/random.ts';
import { fillTemplate } from '#domain/template.ts';
import { textLength } from '#domain/text.ts';
import type { About } from '../../purposes.ts';
import { wordsOf } from './plan.ts';
import { phrasebooks, restyle, scene } from './prose.ts';

const sentencesIn = (text: string): string[] =>
  sentencesOf(text).flatMap((sentence) => sentence.trim() || []);

/** The one instruction that it understands is to shorten. Any other picks a style. */
export function demoRewrite({ passage, instruction, style, locale }: About['partial-enhance']): string {
  const sentences = sentencesIn(passage);
  if (/짧|줄여|간결|short|concise|短|简洁|簡潔/i.test(instruction) && sentences.length > 1)
    return sentences.filter((_sentence, index) => index % 2 === 0).join(phrasebooks[locale].space);
  return restyle(passage, instruction ? seededRandom(instruction).pick([...writingStyles]) : style, locale);
}

/** The wish, word for word, and then stock scenes up to the length. */
export function demoContinuation({ seed, locale, length, wish, names }: About['continue-writing']): string {
  const random = seededRandom(seed);
  const paragraphs = wish ? [wish] : [];
  const isShort = (): boolean => textLength(paragraphs.join('\n')) < 0.95 * length;
  while (isShort())
    for (const paragraph of scene(phrasebooks[locale], { names, style: defaultStyle }, random))
      if (isShort()) paragraphs.push(paragraph);
  return paragraphs.join('\n');
}

/** Stock turns of plot for the novel's genre and cast, after the wish. */
export function demoBeats({ seed, novel, cast, count, wish }: About['outline-plan']): string[] {
  const { world, someone, space } = phrasebooks[novel.locale];
  const random = seededRandom(seed);
  const [lead = someone[0], other = someone[1]] = cast.members.map(({ name }) => name);
  const words = { ...wordsOf(novel), lead, other };
  const pairs = world.conflict.map((conflict, at) =>
    world.possibilities.map((_turn, by) => [
      conflict,
      world.possibilities[(at + by) % world.possibilities.length],
    ]),
  );
  // Column by column, so that neighbours share neither sentence.
  const turns = world.possibilities.flatMap((_turn, by) => pairs.map((row) => row[by]?.join(space) ?? ''));
  const start = turns.indexOf(random.pick(turns));
  const stock = Array.from({ length: count }, (_, index) => turns[(start + index) % turns.length] ?? '');
  return [...(wish ? [wish] : []), ...stock.map((turn) => fillTemplate(turn, words))].slice(0, count);
}

const rules: Record<Locale, string[]> = {
  ko: [
    '문장은 평균 {sentence}자 안팎으로 쓴다.',
    '한 문단에 문장을 {paragraph}개쯤 둔다.',
    '문단의 {speech}%쯤을 대사로 채운다.',
    '문장은 주로 이렇게 끝맺는다: {endings}',
  ],
  en: [
    'Keep sentences near {sentence} characters.',
    'Sentences to a paragraph: about {paragraph}.',
    'Give about {speech}% of the paragraphs to speech.',
    'Sentences often end in: {endings}',
  ],
  ja: [
    '一文は平均{sentence}字前後にする。',
    '一段落に{paragraph}文ほど置く。',
    '段落の約{speech}%を台詞にする。',
    'よく使う文末：{endings}',
  ],
  'zh-CN': [
    '句子平均{sentence}字左右。',
    '每段约{paragraph}句。',
    '约{speech}%的段落是对话。',
    '常用的句尾：{endings}',
  ],
  'zh-TW': [
    '句子平均{sentence}字左右。',
    '每段約{paragraph}句。',
    '約{speech}%的段落是對話。',
    '常用的句尾：{endings}',
  ],
};

/** What can be counted in the sample. */
export function demoStyle({ locale, sample }: About['style-learn']): string[] {
  const [paragraphs, sentences] = [paragraphsOf(sample), sentencesIn(sample)];
  const ending = locale === 'en' ? /\p{L}+(?=\P{L}*$)/u : /\p{L}{1,2}(?=\P{L}*$)/u;
  const counts = new Map<string, number>();
  for (const found of sentences.flatMap((sentence) => ending.exec(sentence)?.[0] ?? []))
    counts.set(found, (counts.get(found) ?? 0) + 1);
  const spoken = paragraphs.filter((paragraph) => /^["“「『]/.test(paragraph));
  const values = {
    sentence: String(Math.round(textLength(sentences.join('')) / sentences.length)),
    paragraph: String(Math.round(sentences.length / paragraphs.length)),
    speech: String(Math.round((100 * spoken.length) / paragraphs.length)),
    endings: [...counts]
      .sort((a, b) => b[1] - a[1])
      .slice(0, 3)
      .map(([found]) => `…${found}`)
      .join(', '),
  };
  return rules[locale].map((rule) => fillTemplate(rule, values));
}
