import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** What people save text in, in the site's five languages. */
const includeEncodings = [
  ...['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32'],
  ...['cp949', 'cp932', 'gb18030', 'big5hkscs', 'cp1252'],
];

/** Undefined when the library cannot name the bytes' encoding. */
export function decode(bytes: Buffer): string | undefined {
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length + 1 });
  return encoding ? iconv.decode(bytes, encoding.replace('-SIG', '')) : undefined;
}
