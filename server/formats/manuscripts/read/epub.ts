import { alignments, blockText, fonts, type Leaf, type Marks } from '#domain/novels/document.ts';
import { AppError } from '#server/platform/errors.ts';
import type { Archive } from '../../zip.ts';
import { episodeClass } from '../own-format.ts';
import { readPackage, type Chapter } from './epub-package.ts';
import { htmlMarks } from './html-marks.ts';
import { append, type Found, type Lines } from './lines.ts';
import { walkXml } from './xml.ts';

interface Scope extends Omit<Found, 'children'> {
  marks: Marks;
}

const blockTag = /^(?:p|h[1-6]|div|li|blockquote|section|td|th|dt|dd|hr|body)$/;
const notText = new Set(['head', 'script', 'style', 'nav', 'svg', 'rt', 'rp', 'figcaption']);

const squeezed = (text: string): string => text.replace(/\s/g, '').normalize('NFC');

function readPage(page: Buffer, lines: Lines, chapterAt: (id?: string) => Chapter | undefined): void {
  const scopes: Scope[] = [];
  let scope: Scope = { type: 'paragraph', marks: {} };
  let children: Leaf[] = [];
  let isOwn = false;
  let chapter = chapterAt();

  /** A chapter that only the navigation names gets its heading from there. Returns whether the line was that heading. */
  function headChapter(text: string): boolean {
    const [named, isRepeated] = [chapter, chapter && squeezed(chapter.title).includes(squeezed(text))];
    chapter = undefined;
    if (!named || scope.level !== undefined || isOwn) return false;
    lines.addText(named.title, { level: named.level });
    return isRepeated === true;
  }

  function flush(): void {
    if (scope.role === 'exact') {
      // A last break only keeps the line above it from collapsing.
      const last = children.at(-1);
      if (last) last.text = last.text.replace(/\n$/, '');
    }
    const text = blockText({ children });
    const isHeading = text.trim() !== '' && headChapter(text);
    if (!isHeading && children.length > 0 && (scope.role === 'exact' || /[^ ]/.test(text)))
      lines.add({ ...scope, children });
    children = [];
  }

  walkXml(
    page,
    {
      skips(name, attributes): boolean {
        const purpose = `${attributes('type') ?? ''} ${attributes('role') ?? ''}`;
        if (/\b(?:foot|end)note\b/.test(purpose)) lines.notes++;
        return (
          notText.has(name) || /\b(?:cover|titlepage|toc|pagebreak|noteref|footnote|endnote)\b/.test(purpose)
        );
      },
      open(name, attributes): void {
        if (blockTag.test(name)) flush();
        if (name === 'hr') lines.addBreak();
        const id = attributes('id');
        if (id) chapter = chapterAt(id) ?? chapter;
        const classes = attributes('class')?.split(' ') ?? [];
        isOwn ||= classes.includes(episodeClass);
        const mark = htmlMarks.get(name);
        const font = isOwn ? fonts.find((family) => classes.includes(family)) : undefined;
        scopes.push(scope);
        scope = {
          type: name === 'blockquote' ? 'quote' : scope.type,
          align: alignments.find((side) => classes.includes(side)) ?? scope.align,
          level: /^h[1-6]$/.test(name) ? Number(name[1]) : scope.level,
          role: isOwn && name === 'p' ? 'exact' : scope.role,
          marks: { ...scope.marks, ...(mark && { [mark]: true }), ...(font && { font }) },
        };
        if (name === 'br') append(children, '\n', scope.marks);
        if (name === 'img') lines.pictures++;
      },
      close(name): void {
        if (blockTag.test(name)) flush();
        scope = scopes.pop() ?? scope;
      },
      text(text): void {
        append(children, scope.role === 'exact' ? text : text.replace(/[ \t\r\n]+/g, ' '), scope.marks);
      },
    },
    { html: true },
  );
  flush();
}

export async function readEpub(archive: Archive, lines: Lines): Promise<void> {
  // Fonts are often listed there too, and those do not stop us.
  const encrypted = (await archive.read('META-INF/encryption.xml'))?.toString() ?? '';
  if (/\.x?html?["']/i.test(encrypted)) throw new AppError('files.encrypted');
  const { pages, chapters } = await readPackage(archive);
  for (const path of pages) {
    const page = await archive.read(path);
    if (!page) throw new AppError('files.archiveDamaged');
    readPage(page, lines, (id) => chapters.get(id ? `${path}#${id}` : path));
  }
}
