import { seededRandom, type Random } from '../../random.ts';

/** What macros other than the names stand for. */
export interface Occasion {
  /** The same seed gives the same choices. */
  seed: string;
  /** Changes `{{random}}` and `{{roll}}`, and leaves `{{pick}}` alone. */
  turn?: number;
  persona?: string;
  time?: { now: Date; timeZone: string; locale: string };
}

interface Call extends Occasion {
  argument: string;
  random: Random;
  steady: Random;
}

function choose(argument: string, random: Random): string {
  const options = argument.includes('::') ? argument.split('::') : argument.split(/(?<!\\),/);
  return random.pick(options).replaceAll('\\,', ',').trim();
}

/** `6`, `d6` or `2d6+1`. */
function roll({ argument, random }: Call): string {
  const dice = /^(?:(\d{1,2})?d)?(\d{1,9})([+-]\d{1,9})?$/i.exec(argument.replace(/\s/g, ''));
  if (!dice) return '';
  const [, count = 1, sides, bonus = 0] = dice;
  const throws = Array.from({ length: Number(count) }, () => random.int(1, Number(sides)));
  return String(throws.reduce((sum, value) => sum + value, Number(bonus)));
}

// Swedish writes dates and times as ISO 8601 does.
const clock =
  (options: Intl.DateTimeFormatOptions, locale?: 'sv') =>
  ({ time }: Call): string =>
    time?.now.toLocaleString(locale ?? time.locale, { ...options, timeZone: time.timeZone }) ?? '';

const silent = ['//', 'comment', 'hidden_key', 'noop', 'trim', 'original'];
const macros = new Map<string, (call: Call) => string>([
  ...silent.map((name) => [name, () => ''] as const),
  ['random', ({ argument, random }) => choose(argument, random)],
  ['pick', ({ argument, steady }) => choose(argument, steady)],
  ['roll', roll],
  ['reverse', ({ argument }) => Array.from(argument).reverse().join('')],
  ['newline', () => '\n'],
  ['br', () => '\n'],
  ['persona', ({ persona = '' }) => persona],
  ['time', clock({ timeStyle: 'short' })],
  ['date', clock({ dateStyle: 'long' })],
  ['weekday', clock({ weekday: 'long' })],
  ['isotime', clock({ timeStyle: 'short' }, 'sv')],
  ['isodate', clock({ dateStyle: 'short' }, 'sv')],
]);

const head = /^(\/\/|[#/:?]?[a-z_][\w-]*|[#/?])\s*:{0,2}/i;
const deepest = 16;
const mostCalls = 500;

/**
 * Works out every `{{macro}}` from the inside out, except the names, which `expandMacros` fills in last.
 * One that we do not know is removed, and `onUnknown` hears its name.
 */
export function resolveBraces(text: string, occasion: Occasion, onUnknown?: (name: string) => void): string {
  if (!text.includes('{{')) return text;
  const steady = seededRandom(occasion.seed + text);
  const random = seededRandom(`${steady.next()}:${occasion.turn ?? ''}`);
  let callsLeft = mostCalls;

  function valueOf(body: string): string {
    if (/^(?:char|bot|user)$/i.test(body)) return /^u/i.test(body) ? '{{user}}' : '{{char}}';
    const [prefix = '', written = ''] = head.exec(body) ?? [];
    const name = written.toLowerCase();
    const macro = macros.get(name);
    if (macro)
      return callsLeft-- > 0
        ? macro({ ...occasion, argument: body.slice(prefix.length), random, steady })
        : '';
    // Some writers put a plain name in braces: {{Mina}}, {{민아}}.
    if (written === '' || (/^[A-Z]/.test(written) && !prefix.endsWith(':'))) return body;
    if (!name.startsWith('/')) onUnknown?.(name);
    return '';
  }

  const outer: string[] = [];
  let current = '';
  for (const piece of text.split(/(\{{2,}|\}\})/)) {
    if (piece.startsWith('{{')) {
      if (piece.length % 2 === 1) current += '{';
      for (let pairs = Math.floor(piece.length / 2); pairs > 0 && outer.length < deepest; pairs--) {
        outer.push(current);
        current = '';
      }
    } else if (piece === '}}' && outer.length > 0) current = `${outer.pop()}${valueOf(current.trim())}`;
    else current += piece;
  }
  // Braces that never close go, and so does a comment that a length limit has cut.
  return [...outer, current].filter((part, index) => index === 0 || !part.startsWith('//')).join('');
}
