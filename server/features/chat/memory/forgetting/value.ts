import { fold } from '#domain/base/search/words.ts';
import { sentencesOf } from '#domain/chat/narration.ts';
import { reversals } from './vocabulary.ts';
import { tellingWords, type TellingWord } from './words.ts';

export interface Statement {
  text: string;
  /** The messages that the model drew it from. */
  sources: string[];
}

/** The words that give a fact away. */
export interface Value {
  /** Its names and numbers, and its last telling word, which is where all five languages put the news. */
  sure: TellingWord[];
  /** The others count unless they were everyday words in the chat before. */
  likely: TellingWord[];
}

export function mentions(words: TellingWord[], text: string): boolean {
  const folded = fold(text);
  return words.some(({ isIn }) => isIn(folded));
}

function withoutTopics(words: TellingWord[]): TellingWord[] {
  const hasValue = words.some(({ kind }) => kind === 'name' || kind === 'value');
  return hasValue ? words.filter(({ kind }) => kind !== 'topic') : words;
}

/** The sentences of the sources that are on a fact's topic, or else all of them. */
function sentencesBehind(words: TellingWord[], sources: string[]): string[] {
  const sentences = sources.flatMap(sentencesOf);
  const onTopic = sentences.filter((sentence) => mentions(words, sentence));
  return onTopic.length > 0 ? onTopic : sentences;
}

const isNumber = ({ text }: TellingWord): boolean => /^\d/.test(text);

const mostSourceWords = 12;

/** `speakers` are in every prompt by name, so their names give nothing away. What `correction` still says is not forgotten. */
export function valueOf({ text, sources }: Statement, speakers: string[], correction = ''): Value {
  const isSpeaker = (word: TellingWord): boolean =>
    speakers.some((name) => mentions([word], `${name} ${name.replace(/^[가-힣](?=[가-힣]{2}$)/, '')}`));
  const wordsIn = (said: string): TellingWord[] => tellingWords(said).filter((word) => !isSpeaker(word));
  const isDropped = (word: TellingWord): boolean => !mentions([word], correction);

  const all = wordsIn(text);
  const own = withoutTopics(all);
  if (correction && !own.some(isDropped)) return { sure: [], likely: [] };
  // A word that the sources lack is the model's own wording. If they lack them all, it has translated the value.
  const said = own.filter((word) => mentions([word], sources.join('\n')));
  const original =
    said.length > 0
      ? []
      : withoutTopics(sentencesBehind(all, sources).flatMap(wordsIn)).slice(0, mostSourceWords);
  const isNewName = (word: TellingWord): boolean =>
    word.kind === 'name' && own.at(-1) === word && !isNumber(word);
  const kept = said.length > 0 ? own.filter((word) => said.includes(word) || isNewName(word)) : own;

  const lists = [kept, original].map((words) => words.filter(isDropped));
  const sure = lists.flatMap((words) => {
    const last = words.findLast((word) => word.kind !== 'action' && !isNumber(word)) ?? words.at(-1);
    return words.filter((word) => word.kind === 'name' || word === last);
  });
  return { sure, likely: lists.flat().filter((word) => !sure.includes(word)) };
}

/** False for a correction that only rewords a fact or adds to it. */
export function contradicts(correction: string, text: string): boolean {
  const [before, after] = [text, correction].map((said) => fold(said).match(reversals)?.length ?? 0);
  return before !== after || tellingWords(text).some((word) => !mentions([word], correction));
}
