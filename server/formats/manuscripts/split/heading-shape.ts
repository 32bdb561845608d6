import { hanNumber, readNumber, wordNumbers } from './numbers.ts';

/** What a line's own words say about it. */
export interface Shape {
  /** 화, 章, chapter, 프롤로그… */
  unit: string;
  number?: number;
  /** The same for a heading and for its line in a table of contents. */
  key: string;
  /** A `likely` line must not contradict the numbering around it. A `doubtful` one must continue it. */
  confidence: 'sure' | 'likely' | 'doubtful';
  /** It is a label alone, such as 제1화, with no title after it. */
  isBare?: boolean;
  /** The label as it is written, narrowed, and the work's title that may come before it. */
  written?: { work: string; label: string };
}

const maxLength = 80;
const decoration = /^[\s#*=~\-–—─━◆◇■□●○★☆▶▷※<[(【〈《〔]+/;
const digits = '\\d{1,4}(?:[-.]\\d{1,2})?';
const latinNumber = `${digits}|(?:[ivxlc]{1,8}|${wordNumbers})(?![a-z])`;

// Each gives the number and the unit. Full-width forms are narrowed first.
const markers = [
  `(?<formal>제\\s*)?(?<number>${digits})\\s*(?<unit>회차|[화장회편부권막])`,
  `(?<formal>第)\\s*(?<number>${digits}|${hanNumber})\\s*(?<unit>[章話话回節节集卷巻部幕])`,
  `(?<number>${digits})\\s*(?<unit>[話话章])`,
  `(?<unit>chapter|episode|ep|ch|part|챕터|에피소드)\\.?\\s*(?<number>${latinNumber})`,
  `(?<unit>(?:특별 ?)?외전|번외편?|番外[編篇]?|外[伝传傳]|side story|프롤로그|에필로그|prologue|epilogue)\\s*(?:[(#]|제\\s*)?(?<number>${digits}|${hanNumber})(?:\\s*[화편話话])?`,
  '(?<unit>프롤로그|에필로그|(?:특별 ?)?외전|번외편?|최종화|서장|종장|prologue|epilogue|side story|プロローグ|エピローグ|最終[話章回]|序章|[終终]章|楔子|尾[声聲]|番外[編篇]?|外[伝传傳])',
].map((marker) => new RegExp(`^${marker}`, 'i'));

const afterWorkTitle = new RegExp(
  `^(?<work>[^"“‘'「『].{0,40}?[\\s\\]>】〉》])(?:제\\s*|第)?(?<number>${digits})\\s*(?<unit>[화話话])`,
);
const separator = /^\s*[.:、\-–—―_|/·~)\]>】〉》〔〕([<【〈《「『]/;
const sentenceEnd = /[.!?。]["”’'」』]?$/;
// 1화 끝 closes an episode, and 3화 만에 begins a sentence.
const closingWord = /^[\s([\-–—]*(?:끝|마침|終わり|end)[\s.)\]>】\-–—]*$/i;
// 10화 (완) may close an episode too, or head the last one.
const finalWord = /^[\s([]*(?:완|완결|終|完)[)\]]?$/;
const countingWord = /^\s(?:만에|정도|분량|동안|연속|이상|이후|전에?|중에?|남았\S*)(?:\s|$)/;
// These also count sheets, rounds and volumes, or name a police chief.
const everydayUnit = /^(?:[장회편부권막]|회차|서장|종장|part|ch)$/;

function confidenceOf(rest: string, unit: string, isFormal: boolean): Shape['confidence'] | undefined {
  const isEveryday = !isFormal && everydayUnit.test(unit);
  if (!/[\p{L}\p{N}]/u.test(rest))
    return /[?!,"”’]/.test(rest) || (isEveryday && rest.includes('.')) ? 'doubtful' : 'sure';
  if (!/^\s*[.:]/.test(rest) && closingWord.test(rest)) return undefined;
  if (finalWord.test(rest)) return 'likely';
  // 3화(話)보다 and [3화]에서 go on as sentences.
  if (/^(?:\([^)]*)?[)\]>】〉》](?:보다|에서?|부터|까지|[은는이가을를의와과도로])\s/.test(rest))
    return undefined;
  if (separator.test(rest)) return sentenceEnd.test(rest) && !/^\s*[.:\]\-–—]/.test(rest) ? 'likely' : 'sure';
  // Chinese headings often leave the space out.
  if (!/^\s/.test(rest))
    return unit === '章' && /^\p{Script=Han}[^,。]*$/u.test(rest) ? 'doubtful' : undefined;
  if (countingWord.test(rest)) return undefined;
  if (sentenceEnd.test(rest)) return isFormal && !/[.。]$/.test(rest) ? 'likely' : 'doubtful';
  if (isEveryday) return 'doubtful';
  return isFormal ? 'sure' : 'likely';
}

function toShape(match: RegExpExecArray, confidence: Shape['confidence']): Shape {
  const unit = match.groups?.unit?.toLowerCase() ?? '';
  const written = match.groups?.number;
  const number = written === undefined ? undefined : readNumber(written);
  const work = match.groups?.work ?? '';
  return {
    unit,
    number,
    written: { work, label: match[0].slice(work.length) },
    key: `${unit} ${number ?? ''} ${/[-.]\d+$/.exec(written ?? '')?.[0] ?? ''}`,
    confidence,
    isBare: !/[\p{L}\p{N}]/u.test(match.input.slice(match[0].length)),
  };
}

/** Full-width digits, letters and marks as their ordinary forms. */
export function narrowed(text: string): string {
  return text.replace(/[\uFF01-\uFF5E\u2160-\u217F]/g, (wide) => wide.normalize('NFKC'));
}

export function headingShape(text: string): Shape | undefined {
  if (text.length > maxLength) return undefined;
  const line = narrowed(text).replace(decoration, '');
  for (const marker of markers) {
    const match = marker.exec(line);
    if (!match) continue;
    const { unit = '', formal } = match.groups ?? {};
    const confidence = confidenceOf(line.slice(match[0].length), unit.toLowerCase(), formal !== undefined);
    if (confidence) return toShape(match, confidence);
  }
  const match = afterWorkTitle.exec(line);
  if (!match) return undefined;
  const rest = line.slice(match[0].length);
  const confidence = confidenceOf(rest, '', false);
  return (
    confidence &&
    toShape(
      match,
      (confidence === 'sure' && !sentenceEnd.test(rest)) || finalWord.test(rest) ? 'likely' : 'doubtful',
    )
  );
}

/** Whether the unit can hold episodes, as 제1부 holds 제1화. */
export function isPart({ unit }: Shape): boolean {
  return /^(?:[부권막장卷巻部幕章]|part|chapter)$/.test(unit);
}

/** 외전 on a line of its own, under which the numbering may start again. */
export function opensSideStories({ unit, number, isBare }: Shape): boolean {
  return isBare === true && number === undefined && /외전|번외|番外|外[伝传傳]|side story/.test(unit);
}
