import { blockText } from '#domain/novels/document.ts';
import type { Archive } from '../../zip.ts';
import { applyProperty, readStyles, type Format } from './docx-styles.ts';
import { append, type Lines, type Run } from './lines.ts';
import { labelLastPicture } from './pictures.ts';
import { readManifest, resolvePath, walkXml } from './xml.ts';

interface OpenParagraph {
  format: Format;
  run: Format;
  children: Run[];
  /** Its paragraph mark is a tracked deletion, so its text runs on into the next one. */
  isJoined?: boolean;
}

// Tracked deletions, formats before a tracked change, second copies for old readers, and ruby readings.
const notText = new Set(['del', 'moveFrom', 'pPrChange', 'rPrChange', 'Fallback', 'rt']);
const characters = new Map([
  ['tab', '\t'],
  ['br', '\n'],
  ['cr', '\n'],
  ['noBreakHyphen', '-'],
]);

/** Word for the web names it document2.xml. */
export function findDocxBody(archive: Archive): string | undefined {
  return archive.names.find((name) => /^word\/document\d*\.xml$/i.test(name));
}

export async function readDocx(archive: Archive, body: string, lines: Lines): Promise<void> {
  const styleOf = readStyles(await archive.read('word/styles.xml'), lines);
  const relations = await archive.read(body.replace(/[^/]+$/, '_rels/$&.rels'));
  const targets = readManifest(relations, lines, 'Id', 'Target');
  let alt = '';
  // A text box has paragraphs inside a paragraph.
  const open: OpenParagraph[] = [];
  let carried: Run[] = [];
  let isParagraphMark = false;

  function addText(text: string): void {
    const paragraph = open.at(-1);
    if (!paragraph || paragraph.run.isHidden) return;
    const { bold, italic, underline, font } = paragraph.run;
    // Elsewhere a font is the whole document's typeface, not the author's emphasis.
    append(paragraph.children, text, {
      bold,
      italic,
      underline,
      font: paragraph.format.role === 'exact' ? font : undefined,
    });
  }

  function closeParagraph({
    format: { type = 'paragraph', align, level, role },
    children,
    isJoined,
  }: OpenParagraph): void {
    if (isJoined) carried = children;
    else if (role === 'caption') {
      // Above the first episode, it is the cover.
      if (lines.all.length > 0) lines.addPictures(children);
      labelLastPicture(lines, blockText({ children }));
    } else if (role !== 'ignored')
      lines.add({ type, align, level, role: level === undefined ? role : undefined, children });
  }

  walkXml(
    await archive.read(body),
    lines,
    {
      skips(name): boolean {
        const paragraph = open.at(-1);
        if (paragraph && isParagraphMark && (name === 'del' || name === 'moveFrom'))
          paragraph.isJoined = true;
        return notText.has(name);
      },
      open(name, attributes, parent): void {
        const paragraph = open.at(-1);
        if (name === 'p') {
          open.push({ format: {}, run: {}, children: carried });
          carried = [];
        }
        if (!paragraph) return;
        if (name === 'r') paragraph.run = { ...paragraph.format };
        else if (name === 'rPr') isParagraphMark = parent === 'pPr';
        else if (name === 'pStyle') Object.assign(paragraph.format, styleOf(attributes('val') ?? ''));
        else if (name === 'rStyle') Object.assign(paragraph.run, styleOf(attributes('val') ?? ''));
        else if (parent === 'pPr') applyProperty(paragraph.format, name, attributes);
        else if (parent === 'rPr') applyProperty(paragraph.run, name, attributes);
        else if (name === 'docPr') alt = attributes('descr') ?? '';
        else if (name === 'blip' || name === 'imagedata') {
          const target = targets.get(attributes('embed') ?? attributes('link') ?? attributes('id'));
          paragraph.children.push({
            text: '',
            picture: { path: target ? resolvePath(body, target) : '', alt },
          });
          alt = '';
        } else if (name === 'footnoteReference' || name === 'endnoteReference') lines.notes++;
        else if (parent === 'r' && characters.has(name)) addText(characters.get(name) ?? '');
      },
      close(name): void {
        if (name === 'rPr') isParagraphMark = false;
        const paragraph = name === 'p' ? open.pop() : undefined;
        if (paragraph) closeParagraph(paragraph);
      },
      text(text, parent): void {
        if (parent === 't') addText(text);
      },
    },
    { progress: lines.progress },
  );
  lines.add({ type: 'paragraph', children: carried });
}
