import { documentText } from '#domain/novels/document.ts';
import { titleRule } from '../own-format.ts';
import type { Book } from '../types.ts';

// Such a line gets one more space, which the reader takes off again.
const lineLikeRule = new RegExp(`^${titleRule} *$`, 'gm');

/** UTF-8 with a byte-order mark and CRLF, which every Windows editor opens correctly. */
export function writeTxt({ episodes }: Pick<Book, 'episodes'>): Buffer {
  const parts = episodes.map(
    ({ title, document }) =>
      `${title}\n${titleRule}\n\n${documentText(document).replace(lineLikeRule, '$& ')}\n`,
  );
  return Buffer.from(`\uFEFF${parts.join('\n').replaceAll('\n', '\r\n')}`);
}
