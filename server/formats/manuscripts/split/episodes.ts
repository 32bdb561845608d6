import { countCharacters, type CharacterCounts } from '#domain/novels/count.ts';
import { blockText, documentFromText, episodeLimits, repairBlockIds } from '#domain/novels/document.ts';
import { cleanText, truncate } from '#domain/text.ts';
import { AppError } from '#server/platform/errors.ts';
import { manuscriptLimits, type Episode, type EpisodeStart, type Paragraph } from '../types.ts';

export interface EpisodeOutline extends EpisodeStart {
  title: string;
  counts: CharacterCounts;
  /** Why `splitEpisodes` would refuse it. */
  fault?: AppError;
}

const openingWords = 30;

export function checkEpisodeCount(count: number): void {
  const max = manuscriptLimits.episodes;
  if (count > max) throw new AppError('files.tooManyEpisodes', { status: 413, params: { max } });
}

function titleOf(paragraphs: Paragraph[], { index, headingIndex, title = '' }: EpisodeStart): string {
  const fit = (text: string, max: number): string =>
    truncate(cleanText(text.slice(0, 1000)).replace(/\s+/g, ' ').trim(), max);
  const heading = paragraphs[headingIndex ?? -1];
  const opening = paragraphs
    .slice(index, index + 10)
    .map(blockText)
    .find((text) => text.trim() !== '');
  return (
    fit(title, episodeLimits.title) ||
    fit(heading ? blockText(heading) : '', episodeLimits.title) ||
    fit(opening ?? '', openingWords) ||
    '…'
  );
}

/** The starts in order, each with a title. Text before the first one becomes an episode too. */
export function withTitles(
  paragraphs: Paragraph[],
  starts: EpisodeStart[],
): (EpisodeStart & { title: string })[] {
  if (starts.some(({ index }) => paragraphs[index] === undefined))
    throw new AppError('files.startOutOfRange');
  const byIndex = new Map([{ index: 0 }, ...starts].map((start: EpisodeStart) => [start.index, start]));
  checkEpisodeCount(byIndex.size);
  return [...byIndex.values()]
    .sort((a, b) => a.index - b.index)
    .map((start) => ({ ...start, title: titleOf(paragraphs, start) }));
}

function faultOf(title: string, body: Paragraph[], length: number): AppError | undefined {
  const { characters: max, blocks, leaves } = episodeLimits;
  if (length > max)
    return new AppError('files.episodeTooLong', { status: 413, params: { title, length, max } });
  const fits =
    body.length <= blocks && body.reduce((sum, { children }) => sum + children.length, 0) <= leaves;
  return fits
    ? undefined
    : new AppError('files.episodeTooManyParts', { status: 413, params: { title, blocks, leaves } });
}

function divide(
  paragraphs: Paragraph[],
  starts: EpisodeStart[],
): { outline: EpisodeOutline; body: Paragraph[] }[] {
  return withTitles(paragraphs, starts).map((start, at, ordered) => {
    const body = paragraphs
      .slice(start.index, ordered[at + 1]?.index)
      .filter((_paragraph, offset) => start.index + offset !== start.headingIndex);
    const counts = countCharacters(body.map(blockText).join('\n'));
    return { outline: { ...start, counts, fault: faultOf(start.title, body, counts.withSpaces) }, body };
  });
}

/** What a split would give, for a preview. An episode past a limit is marked, so that the author can divide it. */
export function outlineEpisodes(paragraphs: Paragraph[], starts: EpisodeStart[]): EpisodeOutline[] {
  return divide(paragraphs, starts).map(({ outline }) => outline);
}

/** The episodes, with documents that are ready to store. */
export function splitEpisodes(paragraphs: Paragraph[], starts: EpisodeStart[]): Episode[] {
  return divide(paragraphs, starts).map(({ outline: { title, fault }, body }) => {
    if (fault) throw fault;
    return {
      title,
      document:
        body.length > 0
          ? repairBlockIds(body.map((paragraph) => ({ id: '', ...paragraph })))
          : documentFromText(''),
    };
  });
}
