import { documentText } from '#domain/novels/document.ts';
import { inspectFile } from '#server/formats/inspect.ts';
import { manuscriptLimits, readManuscript, splitEpisodes } from '#server/formats/manuscripts/index.ts';

export function inspectManuscript(file: string): Promise<void> {
  return inspectFile(file, manuscriptLimits.fileBytes, async (bytes) => {
    const { paragraphs, starts } = await readManuscript(bytes, { fileName: file });
    const episodes = splitEpisodes(paragraphs, starts);
    return { episodes: episodes.map(({ title, document }) => ({ title, text: documentText(document) })) };
  });
}
