import { randomBytes } from 'node:crypto';
import sharp from 'sharp';
import { zipOf } from '#server/formats/zip.ts';

/** Hangul that compresses about as well as prose does. */
function paragraph(): string {
  const syllables = [...randomBytes(100)].map((byte, at) =>
    String.fromCharCode(at % 4 === 3 ? 0x20 : 0xac00 + byte * 28),
  );
  return `${syllables.join('').trim()}.`;
}

/** The lines of 1,000 episodes, of about 19 MB in all. */
const serial = (): string[] =>
  Array.from({ length: 1000 }, (_, index) => [
    `제${index + 1}화`,
    ...Array.from({ length: 76 }, paragraph),
  ]).flat();

function epubOf(body: string): Promise<Buffer> {
  return zipOf([
    ['META-INF/container.xml', '<container><rootfile full-path="book.opf"/></container>'],
    [
      'book.opf',
      '<package><item id="a" href="a.xhtml" media-type="application/xhtml+xml"/><itemref idref="a"/></package>',
    ],
    ['a.xhtml', `<html><body>${body}</body></html>`],
  ]);
}

export async function manuscripts(): Promise<Record<'runs' | 'txt' | 'docx' | 'hwpx' | 'epub', Buffer>> {
  const lines = serial();
  const each = (open: string, close: string): string => lines.map((line) => open + line + close).join('');
  return {
    runs: await epubOf(`<p>${'<b>a</b>b'.repeat(100)}</p>`.repeat(100_000)),
    txt: Buffer.from(lines.join('\n')),
    docx: await zipOf([
      [
        'word/document.xml',
        `<w:document><w:body>${each('<w:p><w:r><w:t>', '</w:t></w:r></w:p>')}</w:body></w:document>`,
      ],
    ]),
    hwpx: await zipOf([
      [
        'Contents/section0.xml',
        `<hs:sec>${each('<hp:p><hp:run><hp:t>', '</hp:t></hp:run></hp:p>')}</hs:sec>`,
      ],
    ]),
    epub: await epubOf(each('<p>', '</p>')),
  };
}

/** Noise, which no coding makes smaller. */
export function heavyPicture(): Promise<Buffer> {
  const raw = { width: 2048, height: 2048, channels: 3 } as const;
  return sharp(randomBytes(raw.width * raw.height * 3), { raw })
    .jpeg({ quality: 100, chromaSubsampling: '4:4:4' })
    .resize(1800)
    .toBuffer();
}
