import { alignments, type Marks } from '#domain/novels/document.ts';
import { AppError } from '#server/platform/errors.ts';
import type { Archive } from '../../zip.ts';
import { append, type Found, type Lines } from './lines.ts';
import { readManifest, walkXml } from './xml.ts';

type Shape = Pick<Found, 'align' | 'level'>;

const sectionNumber = (name: string): number => Number(/^Contents\/section(\d+)\.xml$/i.exec(name)?.[1]);
const notText = new Set([
  'header',
  'footer',
  'footNote',
  'endNote',
  'hiddenComment',
  'fieldBegin',
  'masterPage',
]);
const characters = new Map([
  ['tab', '\t'],
  ['lineBreak', '\n'],
  ['nbSpace', ' '],
  ['fwSpace', ' '],
  ['hyphen', '-'],
]);

export function findHwpxSections(archive: Archive): string[] {
  return archive.names
    .filter((name) => sectionNumber(name) >= 0)
    .sort((a, b) => sectionNumber(a) - sectionNumber(b));
}

/** The character and paragraph shapes, which the text refers to by id. */
function readHeader(
  xml: Buffer | undefined,
  lines: Lines,
): { marks: Map<unknown, Marks>; shapes: Map<unknown, Shape> } {
  const marks = new Map<unknown, Marks>();
  const shapes = new Map<unknown, Shape>();
  let mark: Marks = {};
  let shape: Shape = {};
  walkXml(xml, lines, {
    open(name, attributes): void {
      if (name === 'charPr') marks.set(attributes('id'), (mark = {}));
      else if (name === 'paraPr') shapes.set(attributes('id'), (shape = {}));
      else if (name === 'bold' || name === 'italic') mark[name] = true;
      else if (name === 'underline') mark.underline = attributes('type') === 'BOTTOM';
      else if (name === 'align')
        shape.align = alignments.find((side) => side === attributes('horizontal')?.toLowerCase());
      else if (name === 'heading' && attributes('type') === 'OUTLINE')
        shape.level = (Number(attributes('level')) || 0) + 1;
    },
  });
  return { marks, shapes };
}

export async function readHwpx(archive: Archive, sections: string[], lines: Lines): Promise<void> {
  if ((await archive.read('META-INF/manifest.xml'))?.includes('encryption-data'))
    throw new AppError('files.encrypted');
  const { marks, shapes } = readHeader(await archive.read('Contents/header.xml'), lines);
  const paths = readManifest(await archive.read('Contents/content.hpf'), lines, 'id', 'href');

  for (const [at, section] of sections.entries()) {
    // A table or a text box has paragraphs inside a paragraph.
    const open: { found: Found; run: Marks }[] = [];
    let isDeleted = false;
    const addText = (text: string): void => {
      const paragraph = open.at(-1);
      if (paragraph && !isDeleted) append(paragraph.found.children, text, paragraph.run);
    };

    walkXml(
      await archive.read(section),
      lines,
      {
        skips(name): boolean {
          if (name === 'footNote' || name === 'endNote') lines.notes++;
          return notText.has(name);
        },
        open(name, attributes, parent): void {
          const paragraph = open.at(-1);
          if (name === 'p') {
            // The words before a table come before its cells.
            if (paragraph?.found.children.length)
              lines.add({ ...paragraph.found, children: paragraph.found.children.splice(0) });
            open.push({
              found: { type: 'paragraph', children: [], ...shapes.get(attributes('paraPrIDRef')) },
              run: {},
            });
          } else if (name === 'run' && paragraph) paragraph.run = marks.get(attributes('charPrIDRef')) ?? {};
          else if (name === 'deleteBegin' || name === 'deleteEnd') isDeleted = name === 'deleteBegin';
          else if (name === 'img' && parent === 'pic' && !isDeleted) {
            const path = paths.get(attributes('binaryItemIDRef'))?.normalize('NFC') ?? '';
            paragraph?.found.children.push({ text: '', picture: { path, alt: '' } });
          } else if ((parent === 't' || parent === 'run') && characters.has(name))
            addText(characters.get(name) ?? '');
        },
        close(name): void {
          const found = name === 'p' ? open.pop()?.found : undefined;
          if (found && (found.children.length > 0 || !isDeleted)) lines.add(found);
        },
        text(text, parent): void {
          // A 덧말 is a reading set over its main text.
          if (parent === 't' || parent === 'mainText') addText(text);
        },
      },
      { progress: (fraction) => lines.progress((at + fraction) / sections.length) },
    );
  }
}
