import { characterLimits } from '#domain/characters/vocabulary.ts';
import { linesOf, markSelf, ownValues, self, someoneElse } from './subject.ts';

// A suggested age binds the minors' rule, so any doubt about whose it is, or what it says, means no suggestion.

export interface StatedAge {
  age: number;
  /** The words that say so. */
  phrase: string;
}

const scales: Record<string, number> = {
  ...{
    십: 10,
    백: 100,
    천: 1000,
    만: 1e4,
    억: 1e8,
    十: 10,
    百: 100,
    千: 1000,
    万: 1e4,
    萬: 1e4,
    億: 1e8,
    亿: 1e8,
  },
  ...{
    hundred: 100,
    centuries: 100,
    century: 100,
    k: 1000,
    thousand: 1000,
    millennia: 1000,
    million: 1e6,
    billion: 1e9,
  },
};
const scale = String.raw`[십백천만억十百千万萬億亿]|(?:hundred|centuries|century|k|thousand|millennia|million|billion)\b`;
const years = String.raw`살|세(?!기)|歳|才|岁|歲|years?(?:[ -]old)?|yrs?\b|y\/?o\b`;
const figure = new RegExp(
  String.raw`^(?:만|약|約|约|満|about|around|over)? ?(\d+(?:,\d{3})*(?:\.\d+)?)(?: ?(${scale})(?: ?\d*(?:${scale}))*)?[+여]? ?(${years})?`,
  'i',
);
const looks =
  /외관|외견|외형|외모|겉|보[이인임]|見た目|外見|外表|看起来|看起來|look|appear|mental|정신|精神/i;
const otherwise =
  /실제|실은|사실|実年齢|実際|实际|實際|actual|\breal\b|(?:dog|cat|human|elf|dragon) years|환산|換算|당시|향년/i;

/** The age that a text begins with. One above what we store becomes the oldest that we do. */
export function leadingAge(text: string): (StatedAge & { hasUnit: boolean }) | undefined {
  const [phrase, digits = '', times = '', unit] = figure.exec(text) ?? [];
  if (phrase === undefined) return undefined;
  const rest = text.slice(phrase.length);
  // 20대, 3개월, 18-25, 12 at the time.
  const isJoined = !phrase.endsWith(' ') && /^(?:\p{L}|['’]s)/u.test(rest);
  if (!unit && (isJoined || /^(?:개월|세기|\/ ?\d|(?:month|week|day|decade|or|to|at)s?\b)/i.test(rest)))
    return undefined;
  if (/^ ?(?:때|무렵|시절|부터|까지|처럼|에|の[時頃と]|时|時|[-~–] ?\d)/.test(rest)) return undefined;
  const remark = /^[^.\n。;|]{0,60}/.exec(rest)?.[0] ?? '';
  const aside = /^[^,]*/.exec(remark)?.[0] ?? '';
  if (otherwise.test(remark) || (/^\W*\(|^\W*[^\s:]*$/.test(aside) && looks.test(aside) && !/\d/.test(aside)))
    return undefined;
  const age = Math.floor(Number(digits.replaceAll(',', '')) * (scales[times.toLowerCase()] ?? 1));
  const { min, max } = characterLimits.age;
  return age < min
    ? undefined
    : { age: Math.min(age, max), phrase: phrase.trim(), hasUnit: unit !== undefined };
}

/** "Mina is 24 years old", 도현은 32세다, or an opening such as "32세 형사." */
function saidIn(line: string, names: string[], isFirst: boolean): StatedAge[] {
  const subject = new RegExp(
    `(?:^|[.。] ?)[^\\p{L}\\p{N}]{0,4}${self}(?: is(?: an?)? |[은는] (?:올해 )?|は|今年)`,
    'gu',
  );
  const marked = markSelf(line, names);
  const starts = [...marked.matchAll(subject)].slice(0, 5).map(({ 0: words, index }) => index + words.length);
  return [...(isFirst ? [0] : []), ...starts].flatMap((start) => {
    const text = marked.slice(start, start + 100).replace(/^(\d+)-(?=year)/, '$1 ');
    const found = leadingAge(text);
    if (!found?.hasUnit) return [];
    const rest = text.slice(found.phrase.length);
    const isEnglish =
      start > 0 && /old$/i.test(found.phrase) && !/^(?:['’]s| [\w-]+['’]s| at\b| in\b| when\b)/.test(rest);
    const ends = /^(?:(?:이?다|이고|이며|입니다|이에요|예요|です|だ)(?!\p{L})|[,.。、]|$)/u.test(rest);
    const isNoun =
      /^(?:의? [가-힣]{1,8}|の\p{L}{1,8})(?:[.。]|$)/u.test(rest) &&
      !someoneElse.test(rest.split(/[.。]/)[0] ?? '');
    return isEnglish || ends || isNoun ? [{ age: found.age, phrase: found.phrase }] : [];
  });
}

const labels = '(?:(?:실제|real|actual|true) ?|実|实际|實際)?(?:age|나이|연령|年齢|年龄|年齡)';

/** The age that these texts give the character itself, when all that they say of it agrees. */
export function ownAgeIn(texts: string[], names: string[]): StatedAge | undefined {
  const found = texts.flatMap((text) => [
    ...ownValues(text, names, labels).flatMap(({ label, value }) => {
      const stated = leadingAge(value);
      return stated ? [{ age: stated.age, phrase: `${label}: ${stated.phrase}` }] : [];
    }),
    ...linesOf(text).flatMap((line, index) => saidIn(line, names, index === 0)),
  ]);
  return found.every(({ age }) => age === found[0]?.age) ? found[0] : undefined;
}
