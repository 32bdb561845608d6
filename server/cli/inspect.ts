import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { documentText } from '#domain/novels/document.ts';
import { cardLimits } from '#server/formats/cards/limits.ts';
import { readCard } from '#server/formats/cards/read.ts';
import { manuscriptLimits, readManuscript, splitEpisodes } from '#server/formats/manuscripts/index.ts';
import { AppError, OperatorError } from '#server/platform/errors.ts';
import { describeFailure } from '#server/platform/failures.ts';

const causes: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You have no permission to read this file.',
};

/** Prints what `read` makes of a file as JSON. A file that it refuses ends the command with the cause. */
async function inspectFile(
  file: string,
  maxBytes: number,
  read: (bytes: Buffer) => Promise<unknown>,
): Promise<void> {
  // One byte past the limit is enough for `read` to refuse the file.
  const bytes = await buffer(createReadStream(file, { end: maxBytes })).catch(
    (error: NodeJS.ErrnoException) => {
      throw new OperatorError(`${file}: ${causes[error.code ?? ''] ?? error.message}`);
    },
  );
  try {
    console.log(JSON.stringify(await read(bytes)));
  } catch (error) {
    throw error instanceof AppError
      ? new OperatorError(`${file}: ${describeFailure('en', error).message}`)
      : error;
  }
}

export function inspectCard(file: string): Promise<void> {
  return inspectFile(file, cardLimits.fileBytes, async (bytes) => (await readCard(bytes)).card);
}

export function inspectManuscript(file: string): Promise<void> {
  return inspectFile(file, manuscriptLimits.fileBytes, async (bytes) => {
    const { paragraphs, starts } = await readManuscript(bytes, { fileName: file });
    const episodes = splitEpisodes(paragraphs, starts);
    return { episodes: episodes.map(({ title, document }) => ({ title, text: documentText(document) })) };
  });
}
