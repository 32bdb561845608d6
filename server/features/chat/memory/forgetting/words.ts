import { susa } from 'es-hangul';
import { isNounTail, nounOf } from '#domain/base/search/particles.ts';
import { fold, normalize, wordsOf } from '#domain/base/search/words.ts';
import { englishStem } from '#server/features/ai/index.ts';
import { koreanMention, numberMention, spacedMention, unspacedMention, type Mention } from './mentions.ts';
import { fillers, topics } from './vocabulary.ts';

/** A word of a fact that could give it away. */
export interface TellingWord {
  text: string;
  /** A `name` is also a number. An `action` is a verb that says little without its topic: "adopted a cat". */
  kind: 'name' | 'value' | 'action' | 'topic';
  isIn: Mention;
}

/** Where a sentence gives a name, which may be any word at all. */
const namings = [
  /(?:이름|별명|애칭)[은이] ['"‘“]?([가-힣]+)/gu,
  /([가-힣]+?)['"’”]?이?라(?:는 이름|고 (?:해|합|한|불|부))/gu,
  /\b(?:name is|name's|named|called|call me) ['"‘“]?(?!(?:after|me|my|the|a|an|her|him|it)\b)([a-z]+)/gu,
  /(?:名前|あだ名)は、?「?([ぁ-んァ-ヶー]{2,8}?|\p{sc=Han}{1,4})(?=です|だ|で|って|と[い言]|ちゃん|くん|[^ぁ-んァ-ヶー\p{sc=Han}]|$)/gu,
  /(?:叫[做我他她它]?|名字是|名[为為])[「“"]?(\p{sc=Han}{1,4}?)(?=[的了吧啊哦呢]|\P{sc=Han}|$)/gu,
];

function koreanNoun(word: string): string {
  const noun = nounOf(word, 2);
  return /^.[이을를에]$/.test(noun) ? nounOf(noun, 1) : noun;
}

const finalOf = (syllable: string): number => (syllable.charCodeAt(0) - 0xac00) % 28;
const [nieun, pastTense] = [4, 20];

function isKoreanVerb(word: string): boolean {
  const isPlain = word.length > 1 && word.endsWith('다') && finalOf(word.charAt(word.length - 2)) === nieun;
  return isPlain || word.endsWith('니다') || [...word].some((syllable) => finalOf(syllable) === pastTense);
}

/** 김지훈 is also 지훈, and 서울시 also 서울. */
const koreanShortForm =
  /^[김이박최정강조윤장임한오서신권황안송류홍](..)$|^(.{2,}?)(?:광역시|특별시|[시구동역])$/;
const verbEnding = /^(?:$|[함음고는다요서며지면니던기었았어아야게도네데을은습운워해한했하])/;
/** 나라 and 제이 only look like a pronoun with a particle. */
const shortName = /^[나제주][라나이자지니다고아]/;

function koreanWords(word: string, names: string[]): TellingWord[] {
  const as = (kind: TellingWord['kind'], text: string): TellingWord[] => {
    const [, given, place] = koreanShortForm.exec(text) ?? [];
    const forms = [text, given ?? place ?? text].map(koreanMention);
    return [{ kind, text, isIn: (said) => forms.some((form) => form(said)) }];
  };
  const isFormOf = (noun: string): boolean =>
    word.startsWith(noun) && isNounTail(noun, word.slice(noun.length));
  const name = names.find(isFormOf);
  if (name) return as('name', koreanNoun(name));
  const topic = topics.ko.find(isFormOf);
  if (topic) return as('topic', topic);
  if (fillers.ko.some((noun) => isFormOf(noun) && (noun.length > 1 || !shortName.test(word)))) return [];
  if (fillers.koStems.some((stem) => word.startsWith(stem) && verbEnding.test(word.slice(stem.length))))
    return [];
  const done = /^(.{2,}?)(?:했|한다|합니|해[요서]?$|하[고는기며]|할$|함$)/.exec(word)?.[1];
  if (done) return fillers.ko.includes(done) ? [] : as('action', done);
  if (word.length === 1) return fillers.koSyllables.includes(word) ? [] : as('action', word);
  const noun = koreanNoun(word);
  return isKoreanVerb(noun) ? [] : as('value', noun);
}

const stemsOf = (words: string[]): Set<string | undefined> => new Set(words.map(englishStem));
const [englishTopics, englishFillers] = [stemsOf(topics.en), stemsOf(fillers.en)];

function spacedWords(word: string, names: string[], capitalised: string[]): TellingWord[] {
  const as = (kind: TellingWord['kind']): TellingWord[] => [
    { kind, text: word, isIn: spacedMention(word, kind === 'name') },
  ];
  const stem = englishStem(word);
  if (/^\d/.test(word)) return [];
  if (names.includes(word)) return as('name');
  if (!stem || englishFillers.has(stem)) return [];
  if (englishTopics.has(stem)) return as('topic');
  if (capitalised.includes(word)) return as('name');
  return as(/..[^e]ed$/.test(word) ? 'action' : 'value');
}

const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });
const unspacedKnown = [...topics.unspaced, ...fillers.unspaced].sort((a, b) => b.length - a.length);
const knownWord = new RegExp(unspacedKnown.join('|'), 'gu');
const hiraganaNoun = /(?:^|[はが])([ぁ-ん]{2,6}?)(?=[がを]|です|だよ|という)/gu;
/** Each is a filler by itself, and together they are a place. */
const lookAlikes = /^(?:日本|名古屋|上海|下関|今治)$/;

/** 札幌市 is also 札幌, and 王小明 also 小明. */
function shortFormOf(word: string): string {
  return word.replace(/(?<=..)[市県省府区區駅]$|^[王李张張刘劉陈陳杨楊黄黃赵趙吴吳周林](?=..$)/u, '');
}

/** Japanese and Chinese have no spaces, so ICU parts the words. It spells out a name that it does not know, letter by letter. */
function unspacedWords(run: string, names: string[]): TellingWord[] {
  const found: [TellingWord['kind'], string][] = names.flatMap((name) =>
    run.includes(name) ? [['name', name]] : [],
  );
  const rest = names.reduce((text, name) => text.replaceAll(name, ' '), run);
  for (const [, noun = ''] of rest.matchAll(hiraganaNoun))
    if (!unspacedKnown.includes(noun)) found.push(['value', noun]);
  let isSpelling = false;
  for (const { segment } of segmenter.segment(rest)) {
    const isKnown = !lookAlikes.test(segment) && /^[ぁ-ん\s]*$/.test(segment.replace(knownWord, ''));
    const isLetter = !isKnown && (segment.length === 1 || /^[ァ-ヶー]+$/.test(segment));
    const last = found.at(-1);
    if (isKnown)
      for (const part of segment.match(knownWord) ?? []) {
        if (topics.unspaced.includes(part)) found.push(['topic', part]);
      }
    else if (isLetter && isSpelling && last) last[1] += segment;
    else found.push([/\p{sc=Han}[ぁ-ん]+$/u.test(segment) ? 'action' : 'value', segment]);
    isSpelling = isLetter;
  }
  return found.map(([kind, text]) => ({
    kind: kind === 'value' && text.length === 1 ? 'action' : kind,
    text,
    isIn: unspacedMention(shortFormOf(text)),
  }));
}

/** Beside its day, a month says little. */
const monthOfDate = /\d{1,2}[월月] ?(?=\d{1,2}[일日号號])/g;
const numberWithUnit =
  /(?<![a-z\d])(\d+(?:[-,.]\d+)*)(?:st|nd|rd|th)?(?:([가-힣\p{sc=Han}])|[ -]([a-z]+))?/gu;

const spokenNumbers = Array.from({ length: 99 }, (_, index) => susa(index + 1, true));
const spokenCount = new RegExp(`(?<![가-힣])(${spokenNumbers.join('|')}) ?(?=살|마리|명)`, 'g');
const bloodType = /(?<![a-z])(?:ab|[abo])[형型]/gu;

function numbersIn(folded: string): TellingWord[] {
  return [...folded.replace(monthOfDate, '').matchAll(numberWithUnit)].flatMap(
    ([, number = '', counter, next = '']) => {
      const unit = counter?.replace(/[이야예입]/, '') ?? (englishStem(next) ? next : '');
      const digits = number.replace(/\D/g, '');
      const groups = number.split('-').filter((group) => /^\d{4,}$/.test(group));
      const forms = [digits, ...groups].map((form) => numberMention(form, unit));
      if (/^[살세마명]$/.test(unit) && /^[1-9]\d?$/.test(digits)) {
        const isWhole = digits.length > 1 && /[살세]/.test(unit);
        const alone = isWhole ? `|${susa(Number(digits))}(?![하한두둘세셋네넷다여일아])` : '';
        const spoken = new RegExp(
          `(?<![가-힣])(?:${susa(Number(digits), true)} ?${unit.replace('세', '살')}${alone})`,
        );
        forms.push((text) => spoken.test(text));
      }
      return [{ kind: 'name', text: digits, isIn: (text) => forms.some((form) => form(text)) }];
    },
  );
}

/** The words of a text that say something, in their order, with numbers last. */
export function tellingWords(text: string): TellingWord[] {
  const folded = fold(text).replace(spokenCount, (_, spoken: string) =>
    String(spokenNumbers.indexOf(spoken) + 1),
  );
  const names = namings
    .flatMap((naming) => [...folded.matchAll(naming)].map(([, name = '']) => name))
    .filter((name) => !/^(?:뭐|무엇|什[么麼]|何)/.test(name));
  const capitalised = (normalize(text).match(/(?<=[^.!?\s]\s+)\p{Lu}[\p{L}\p{N}]+/gu) ?? []).map(fold);
  const unspacedNames = names.filter((name) => wordsOf(name)[0]?.script === 'unspaced');
  // A counter belongs to its number.
  const words = wordsOf(folded.replace(/(?<=\d)(?:[가-힣]+|\p{sc=Han})/gu, ' ')).flatMap(
    ({ script, text: word }) => {
      if (script === 'hangul') return koreanWords(word, names);
      if (script === 'unspaced') return unspacedWords(word, unspacedNames);
      return script === 'spaced' ? spacedWords(word, names, capitalised) : [];
    },
  );
  const types = (folded.match(bloodType) ?? []).map((type): TellingWord => ({
    kind: 'name',
    text: type,
    isIn: (said) => said.match(bloodType)?.includes(type) ?? false,
  }));
  return [...words, ...types, ...numbersIn(folded)];
}
