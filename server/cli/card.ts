import { cardLimits, readCard } from '#server/formats/cards/index.ts';
import { inspectFile } from '#server/formats/inspect.ts';

export function inspectCard(file: string): Promise<void> {
  return inspectFile(file, cardLimits.fileBytes, async (bytes) => (await readCard(bytes)).card);
}
