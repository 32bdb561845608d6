import type { EpisodeName } from '#domain/novels/label.ts';
import { headingShape, isPart, narrowed } from './heading-shape.ts';
import { readNumber } from './numbers.ts';
import { numberFirst } from './sequence.ts';

/** The label that a title seems to carry. */
interface Claim extends EpisodeName {
  /** Missing where it stands outside the count, as a prologue or a side story does. */
  number?: number;
  form: string;
  /** What must bear it out: `1. 만남` is a first episode, but `1 더하기 1` is not one unless `2 …` follows. */
  needs?: 'place' | 'neighbour';
}

const episodeUnit = /^(?:[화회편話话]|회차|episode|ep|에피소드)$/;
const volumeUnit = /^(?:[부권卷巻部]|part)$/;
const sideUnit = /외전|번외|番外|外[伝传傳]|side story|[프에].로그|logue/;
const afterLabel = /^\s*(?<closer>[)）\]>】〉》〕]*)\s*(?:[.．:：、\-–—―_|/·~](?!\.))?\s*/;
/** An author's count may skip this far, and this many notices may stand between two numbers. */
const slack = 3;

/** What follows the first `length` characters of the narrowed title, in the author's own characters. */
function restOf(title: string, length: number): string {
  let end = length;
  while (narrowed(title.slice(0, end)).length > length) end--;
  const { 0: joint = '', groups } = afterLabel.exec(title.slice(end)) ?? {};
  const rest = title.slice(end + joint.length);
  const isWrapped = /^\s*[*=~\-–—─━◆◇■□●○★☆<[(【〈《〔]/.test(title) && !groups?.closer;
  return isWrapped ? rest.replace(/\s*(?:[*=~\-–—─━◆◇■□●○★☆]+|[>\])】〉》〕])$/, '') : rest;
}

function bareNumberOf(title: string): Claim | undefined {
  const [whole = '', before = '', written, after = ''] = numberFirst.exec(narrowed(title)) ?? [];
  if (!written) return undefined;
  const number = readNumber(written);
  const isSpaced = before === '' && /\s/.test(after) && !written.startsWith('0');
  const subtitle = restOf(title, whole.length - after.length);
  return { label: String(number), subtitle, number, form: '#', needs: isSpaced ? 'neighbour' : 'place' };
}

function claimOf(title: string): Claim | undefined {
  const shape = headingShape(title.slice(0, 80));
  if (!shape?.written) return bareNumberOf(title);
  const { unit, number, confidence, written } = shape;
  const start = narrowed(title).indexOf(written.work + written.label);
  const rest = restOf(title, start + written.work.length + written.label.length);
  const words = written.label.replace(/\s*[(#]\s*/, ' ');

  const inner = isPart(shape) && headingShape(rest.slice(0, 80))?.written?.work === '' && claimOf(rest);
  if (inner) {
    const label = `${words} ${headingShape(rest.slice(0, 80))?.written?.label ?? ''}`;
    return { ...inner, label, needs: undefined };
  }
  if (volumeUnit.test(unit)) return undefined;
  const work = written.work && title.slice(0, start + written.work.length).trim();
  const needs = confidence === 'doubtful' ? 'neighbour' : work ? 'place' : undefined;
  const subtitle = `${work} ${rest}`.trim();
  if (number === undefined || sideUnit.test(unit)) return { label: words, subtitle, form: unit, needs };
  const label = episodeUnit.test(unit) ? `${number}${/[-.]\d+/.exec(words)?.[0] ?? ''}` : words;
  return { label, subtitle, number, form: unit, needs };
}

function leadsTo(a: Claim | undefined, b: Claim | undefined): boolean {
  const step = (b?.number ?? NaN) - (a?.number ?? NaN);
  return a?.form === b?.form && step >= 1 && step <= slack;
}

/** Each title's claim, where the titles around it bear it out. */
function claimsOf(titles: string[], before: number): (Claim | undefined)[] {
  const claims = titles.map(claimOf);
  const numbered = claims.filter((claim) => claim?.number !== undefined);
  const inSequence = new Set(
    numbered.filter((claim, at) => leadsTo(numbered[at - 1], claim) || leadsTo(claim, numbered[at + 1])),
  );
  let count = before;
  return claims.map((claim) => {
    const holds =
      !claim?.needs || inSequence.has(claim) || (claim.needs === 'place' && claim.number === count + 1);
    count = claim && holds ? (claim.number ?? count) : count + 1;
    return holds ? claim : undefined;
  });
}

/**
 * The one number that each episode is shown under. A title that has its own keeps it, and a prologue or a side story
 * has none. The others count on, unless the author has given that number to a later episode: then the title stands alone.
 */
export function nameEpisodes(titles: string[], before = 0): EpisodeName[] {
  const claims = claimsOf(titles, before);
  const ahead: { number: number; distance: number }[] = [];
  for (let at = titles.length - 1, next = { number: Infinity, distance: 0 }; at >= 0; at--) {
    const number = claims[at]?.number;
    ahead[at] = next =
      number === undefined ? { ...next, distance: next.distance + 1 } : { number, distance: 0 };
  }
  let count = before;
  return titles.map((title, at) => {
    const claim = claims[at];
    count = claim?.number ?? count;
    if (claim) return { label: claim.label, subtitle: claim.subtitle };
    const { number = Infinity, distance = 0 } = ahead[at] ?? {};
    // Far past that number, the author is starting a new count.
    const isTaken = count + 1 >= number && count <= number && distance <= slack;
    return isTaken && title !== ''
      ? { label: title, subtitle: '' }
      : { label: String(++count), subtitle: title };
  });
}

/** The name of an episode as a sale or a notice recorded it, with its label if it had one then. */
export function recordedName(title: string, number: number, label?: string | null): EpisodeName {
  const claim = claimOf(title);
  if (label)
    return { label, subtitle: label === title ? '' : claim?.label === label ? claim.subtitle : title };
  const holds =
    claim &&
    (!claim.needs || Math.abs((claim.number ?? NaN) - number) <= slack) &&
    claim.needs !== 'neighbour';
  return holds
    ? { label: claim.label, subtitle: claim.subtitle }
    : { label: String(number), subtitle: title };
}
