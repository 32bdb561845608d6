import type { ReplyLength } from '#domain/characters/vocabulary.ts';
import { speechOf } from '#domain/chat/narration.ts';
import { detectLocale } from '#domain/detect-locale.ts';
import { seededRandom } from '#domain/random.ts';
import { fillTemplate } from '#domain/template.ts';
import type { About, ChatTurn } from '../../purposes.ts';
import { scenePhrases } from './phrases/scenes.ts';

const beatCounts: Record<ReplyLength, number> = { short: 0, medium: 4, long: 12 };

/** Brings a stock reply to the chat's length and manner, with the beats of one scene that have not been told lately. */
export function demoStyled(reply: string, turn: ChatTurn): string {
  const { style, hint, begun, character, history, locale, needsHelp } = turn;
  const asked = history.findLast(({ speakerId }) => speakerId === null)?.text ?? '';
  const { quotes, opening, beats, ...phrases } = scenePhrases[detectLocale(asked, locale)];
  const isProse = style.manner === 'prose';
  const values = { name: character.name.replaceAll('*', ''), hint: hint?.replaceAll('*', '') ?? '' };
  const narrated = (line: string): string => fillTemplate(isProse ? line : `*${line}*`, values);
  const spoken = (line: string): string => (isProse ? quotes.join(line) : line);

  const told = [...history.slice(-6).map(({ text }) => text), begun].join('\n');
  const next = beats.findLastIndex(([, speech]) => told.includes(speech)) + 1;
  const count = needsHelp ? 0 : Math.max(beatCounts[style.length], begun ? 1 : 0);
  const scene = [...beats.slice(next), ...beats.slice(0, next)]
    .slice(0, count)
    .flatMap(([narration, speech]) => [narrated(narration), spoken(speech)]);
  const answer = isProse ? [narrated(opening), spoken(speechOf(reply))] : [reply];
  const lines = [...(hint ? [narrated(phrases.hint)] : []), ...(begun && count > 0 ? [] : answer), ...scene];
  return lines.join(isProse ? '\n\n' : '\n');
}

export function demoSuggestions({ seed, language }: About['chat-suggestions']): string[] {
  const random = seededRandom(seed);
  return scenePhrases[language].suggestions.map((choices) => random.pick(choices));
}
