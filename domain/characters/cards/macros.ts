import { particleFor, type ParticlePair } from '../../korean.ts';

export interface MacroValues {
  char: string;
  user: string;
  /** What `{{original}}` stands for. Without it, that macro is removed. */
  original?: string;
}

type Choose = (name: string) => string;

/** The ways in which writers spell a particle whose form they cannot know: 은, 는, 은(는), (은)는, 은/는. */
function spellings(a: string, b: string): string[] {
  const both = (x: string, y: string): string[] => [x, `${x}(${y})`, `(${x})${y}`, `${x}/${y}`];
  return [...both(a, b), ...both(b, a)];
}

function pair(name: ParticlePair, ...more: string[]): [string, Choose][] {
  const [a = '', b = ''] = name.split('/');
  return [...spellings(a, b), ...more].map((spelling) => [spelling, (word) => particleFor(word, name)]);
}

/** An ending that takes 이 after a consonant. */
function ending(rest: string): [string, Choose][] {
  const choose: Choose = (word) => particleFor(word, '이랑/랑').replace('랑', rest);
  return [...spellings(`이${rest}`, rest), `(이)${rest}`].map((spelling) => [spelling, choose]);
}

const particles = new Map<string, Choose>([
  ...['야', '랑', '나', '라', '라고', '라는', '라면', '라서', '라도', '란', '며', '여'].flatMap(ending),
  ...pair('이/가'),
  ...pair('은/는'),
  ...pair('을/를'),
  ...pair('와/과'),
  ...pair('아/야'),
  ...pair('으로/로', '(으)로'),
  ...pair('이에요/예요'),
]);

const written = [...particles.keys()]
  .sort((a, b) => b.length - a.length)
  .map((spelling) => spelling.replace(/[()]/g, '\\$&'))
  .join('|');
// A particle ends its word, unless a second one is stacked on it (와의, 로부터).
const wordEnd = '(?![가-힣])|(?<=[와과로랑]\\)?)(?:는|도|의|만|은|서|써|부터)';
const macro = new RegExp(
  `(?:\\{\\{ ?(char|user|original) ?\\}\\}|<(bot|char|user)>)(?:([*’”'"」』]{0,3})(${written})(?=${wordEnd}))?`,
  'gi',
);

// 야 calls a person (민준아), except after a subject, where it says who someone is (나는 민준이야).
const afterSubject = /(?:[은는이가난넌건게]|바로|(?<![가-힣])나) $/;

/** Replaces `{{char}}`, `{{user}}` and their kin, and fits the Korean particle that follows to the name. */
export function expandMacros(text: string, values: MacroValues): string {
  const original = values.original ? expandMacros(values.original, { ...values, original: '' }) : '';
  return text.replace(
    macro,
    (
      _match,
      braced: string | undefined,
      angled: string | undefined,
      closing = '',
      particle = '',
      at: number,
    ) => {
      const kind = (braced ?? angled)?.toLowerCase();
      if (kind === 'original') return `${original}${closing}${particle}`;
      const name = kind === 'user' ? values.user : values.char;
      const isCopula = particle === '야' && afterSubject.test(text.slice(Math.max(0, at - 4), at));
      return `${name}${closing}${particles.get(isCopula ? '이야' : particle)?.(name) ?? ''}`;
    },
  );
}
