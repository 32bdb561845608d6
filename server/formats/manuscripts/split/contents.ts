import type { Line } from '../read/lines.ts';
import { headingShape, isPart, type Shape } from './heading-shape.ts';

export interface ShapedLine extends Line {
  shape?: Shape;
}

const label =
  /^[\s#*=\-[<【〈《]*(?:목\s*차|차\s*례|目\s*[次录錄]|(?:table of )?contents)[\s:：*=\-\]>】〉》]*$/i;
const pageNumber = /(?:\t|(?:[.·…‥] ?){3,})\s*\d{1,4}$/;
const listMarker = /^(?:[-*+•·]|\d{1,4}[.)])\s+/;
const maxLength = 200;

interface Entry {
  key: string;
  shape?: Shape;
}

/** The heading that a line would name, if it stood in a table of contents. */
function entryOf(line: ShapedLine | undefined): Entry | undefined {
  if (!line || line.role === 'exact' || line.text.length > maxLength) return undefined;
  const words = line.text.replace(listMarker, '').replace(pageNumber, '').trim();
  const shape = line.shape ?? (words === line.text ? undefined : headingShape(words));
  return { key: shape?.key ?? words, shape };
}

/** 제2부, 제1장 and 제1화 in a row open a part. */
function opensPart(entries: Entry[]): boolean {
  const units = new Set(entries.map(({ shape }) => shape?.unit));
  return units.size === entries.length && entries.slice(0, -1).every(({ shape }) => shape && isPart(shape));
}

/** The lines that list episodes: a run of headings with no text under them, which are labelled or come again. */
export function findContents(lines: ShapedLine[]): Set<ShapedLine> {
  const places = new Map<string, { first: number; last: number }>();
  lines.forEach(({ shape, level, text }, index) => {
    if (!shape && level === undefined) return;
    const key = shape?.key ?? text;
    places.set(key, { first: places.get(key)?.first ?? index, last: index });
  });
  const comesAgain = (key: string, index: number): boolean => (places.get(key)?.last ?? -1) > index;

  function runFrom(start: number): Entry[] {
    const run = new Map<string, Entry>();
    for (let index = start; ; index++) {
      const entry = entryOf(lines[index]);
      if (!entry || run.has(entry.key)) return [...run.values()];
      const hasNoText = index + 1 === lines.length || entryOf(lines[index + 1])?.shape !== undefined;
      if (!comesAgain(entry.key, index) && !(entry.shape && hasNoText)) return [...run.values()];
      run.set(entry.key, entry);
    }
  }

  const contents = new Set(lines.filter((line) => line.role === 'contents'));
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index];
    const entry = entryOf(line);
    if (!line || !entry) continue;
    const isLabel = label.test(line.text);
    if (isLabel && lines[index + 1]?.role === 'contents') contents.add(line);
    if (!isLabel && !comesAgain(entry.key, index) && (places.get(entry.key)?.first ?? index) >= index)
      continue;

    const run = runFrom(isLabel ? index + 1 : index);
    const length = run.length + (isLabel ? 1 : 0);
    if (length < 2 || (!isLabel && opensPart(run))) continue;
    for (const listed of lines.slice(index, index + length)) contents.add(listed);
    index += length - 1;
  }
  return contents;
}
