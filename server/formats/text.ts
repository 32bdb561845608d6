import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { AppError } from '#server/platform/errors.ts';
import { hasSignature } from './bytes.ts';

const byteOrderMarks = [
  ['\xff\xfe\0\0', 'utf-32le'],
  ['\0\0\xfe\xff', 'utf-32be'],
  ['\xff\xfe', 'utf-16le'],
  ['\xfe\xff', 'utf-16be'],
] as const;

const sampleSize = 16_384;
const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** Without a byte-order mark, the right order is the one that reads as everyday characters. */
function guessUtf16(bytes: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes.length % 2 !== 0) return undefined;
  const scores = (['utf-16le', 'utf-16be'] as const).map((encoding) => {
    const sample = iconv.decode(bytes.subarray(0, sampleSize), encoding);
    const everyday = count(
      sample,
      /[\t\n\r -~\u2010-\u2027\u3000-\u30ff\u1100-\u11ff\u3131-\u318e가-힣\uff01-\uff5e]/g,
    );
    const han = count(sample, /[\u4e00-\u9fff]/g);
    return { encoding, score: everyday + han / 2, share: (everyday + han) / sample.length };
  });
  const [best] = scores.sort((a, b) => b.score - a.score);
  return best && best.share >= 0.8 ? best.encoding : undefined;
}

/** Japanese, Chinese and Western code pages also decode as CP949, but into rare syllables and hanja. */
function readsAsKorean(text: string): boolean {
  const sample = text.slice(Math.max(0, text.search(/[^\0-\x7f]/) - 1)).slice(0, sampleSize);
  const letters = sample.match(/[가-힣\p{Script=Han}]/gu) ?? [];
  const rare = letters.filter((letter) => {
    const [lead = 0, trail = 0] = iconv.encode(letter, 'cp949');
    return lead < 0xb0 || lead > 0xc8 || trail < 0xa1;
  }).length;
  if (rare > 0 && rare === letters.length) return !/[a-z][가-힣]|[가-힣][a-z]/i.test(sample) && rare < 8;
  const hasSpaces = count(sample, /[가-힣] /g) >= letters.length / 12;
  return rare < 4 || rare <= letters.length * (hasSpaces ? 0.6 : 0.2);
}

/** Some old editors and failed copies leave padding after the text. */
function withoutPadding(bytes: Buffer): Buffer {
  return bytes.subarray(0, bytes.findLastIndex((byte) => byte !== 0 && byte !== 0x1a) + 1);
}

/** A stray zero byte is damage that cleaning removes. More than that is UTF-16, or not text. */
function hasManyZeros(bytes: Buffer): boolean {
  const allowed = isUtf8(bytes) ? bytes.length / 100 : 0;
  let zeros = 0;
  for (let at = bytes.indexOf(0); at >= 0 && zeros <= allowed; at = bytes.indexOf(0, at + 1)) zeros++;
  return zeros > allowed;
}

function decode(bytes: Buffer): string {
  const marked = byteOrderMarks.find(([mark]) => hasSignature(bytes, mark))?.[1];
  if (marked) return iconv.decode(bytes, marked);

  const content = withoutPadding(bytes);
  const hasZeros = hasManyZeros(content);
  if (!hasZeros && isUtf8(content)) return content.toString('utf8');
  if (!hasZeros) {
    const korean = iconv.decode(content, 'cp949');
    if (!korean.includes('\uFFFD') && readsAsKorean(korean)) return korean;
  }
  const wide = bytes.includes(0) ? guessUtf16(bytes) : undefined;
  if (wide) return iconv.decode(bytes, wide);
  throw new AppError(hasZeros ? 'files.notText' : 'files.unknownEncoding');
}

/** Reads UTF-8, UTF-16, UTF-32 or CP949. Any other encoding is refused, never shown garbled. */
export function decodeText(bytes: Buffer): string {
  // Files that were joined end to end have a byte-order mark at each seam.
  return decode(bytes).replace(/(?<=^|[\r\n])\uFEFF+/g, '');
}
