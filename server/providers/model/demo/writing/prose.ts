import { sentencesOf } from '#domain/bible/passages.ts';
import { splitNarration } from '#domain/chat/narration.ts';
import type { Locale } from '#domain/locale.ts';
import { paragraphsOf } from '#domain/novels/ai-writing.ts';
import type { WritingStyle } from '#domain/novels/styles.ts';
import { seededRandom, type Random } from '#domain/random.ts';
import { fillTemplate } from '#domain/template.ts';
import { textLength, truncate } from '#domain/text.ts';
import type { About } from '../../purposes.ts';
import { en } from './phrases/en.ts';
import { ja } from './phrases/ja.ts';
import { ko } from './phrases/ko.ts';
import type { Phrasebook } from './phrases/types.ts';
import { zhCN } from './phrases/zh-CN.ts';
import { zhTW } from './phrases/zh-TW.ts';

export const phrasebooks: Record<Locale, Phrasebook> = { ko, en, ja, 'zh-CN': zhCN, 'zh-TW': zhTW };

/** The demo's rewrite: each paragraph takes one of the style's endings, and the last one an aside. */
export function restyle(passage: string, style: WritingStyle, locale: Locale): string {
  const { stop, space, voices } = phrasebooks[locale];
  const { endings, asides } = voices[style];
  const random = seededRandom(passage);
  const paragraphs = paragraphsOf(passage).map((paragraph) => paragraph.replace(stop, random.pick(endings)));
  return `${paragraphs.join('\n')}${space}${random.pick(asides)}`;
}

type Brief = About['ai-episode'];

const titleLength = 24;
const recalledLength = 120;

function quoted({ quotes: [open, close] }: Phrasebook, speech: string): string {
  return `${open}${speech}${close}`;
}

function retold(book: Phrasebook, message: string): string[] {
  return splitNarration(message).flatMap((part) => {
    const text = part.text.replace(/\s+/g, ' ').trim();
    if (text === '') return [];
    return part.isNarration ? text : quoted(book, text);
  });
}

export function scene(
  book: Phrasebook,
  { names, style }: Pick<Brief, 'names' | 'style'>,
  random: Random,
): string[] {
  const { endings, asides } = book.voices[style];
  const [a = book.names[0], b = book.names[1]] = random.sample(names, 2);
  const values = { a, b, place: random.pick(book.places), thing: random.pick(book.things) };
  const told = random
    .sample(book.narration, 4)
    .map((sentence) => fillTemplate(sentence, values).replace(book.stop, random.pick(endings)));
  const spoken = random.pick(book.exchanges).map((speech) => quoted(book, fillTemplate(speech, values)));
  return [told.slice(0, 2).join(book.space), ...spoken, ...told.slice(2), random.pick(asides)];
}

/** The paragraphs that open each part of the episode: a sentence of the direction, or nothing when there is none. */
function beatsOf(direction: string): string[][] {
  const beats = sentencesOf(direction).flatMap((sentence) => sentence.trim() || []);
  return beats.length > 0 ? beats.map((beat) => [beat]) : [[]];
}

/** The demo's episode: the direction's sentences in order, each followed by stock scenes with the cast, in the style's endings. */
export function demoEpisode(brief: Brief): string {
  const book = phrasebooks[brief.locale];
  const random = seededRandom(brief.seed);
  const paragraphs = brief.said.flatMap((message) => retold(book, message));
  if (brief.recalled)
    paragraphs.push(book.recall, quoted(book, truncate(brief.recalled.replace(/\s+/g, ' '), recalledLength)));
  const beats = beatsOf(brief.direction);
  const start = textLength(paragraphs.join('\n'));
  for (const [index, beat] of beats.entries()) {
    const end = start + ((brief.length * 0.97 - start) * (index + 1)) / beats.length;
    paragraphs.push(...beat);
    while (textLength(paragraphs.join('\n')) < end) paragraphs.push(...scene(book, brief, random));
  }
  const [opening = ''] = brief.direction.split(/[.!?。！？\n]/);
  const title = truncate(opening || random.pick(book.things), titleLength);
  return [`# ${title}`, ...paragraphs, book.closing].join('\n');
}
