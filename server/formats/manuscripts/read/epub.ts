import { alignments, blockText, fonts, type Marks } from '#domain/novels/document.ts';
import { AppError } from '#server/platform/errors.ts';
import type { Archive } from '../../zip.ts';
import { episodeClass } from '../own-format.ts';
import type { Progress } from '../types.ts';
import { readPackage, type Chapter } from './epub-package.ts';
import { htmlMarks } from './html-marks.ts';
import { append, type Found, type Lines, type Run } from './lines.ts';
import { labelLastPicture } from './pictures.ts';
import { resolvePath, walkXml } from './xml.ts';

interface Scope extends Omit<Found, 'children'> {
  marks: Marks;
}

const blockTag = /^(?:p|h[1-6]|div|li|blockquote|section|td|th|dt|dd|hr|figure|figcaption|body)$/;
const notText = new Set(['head', 'script', 'style', 'nav', 'rt', 'rp', 'title', 'desc', 'text']);

const squeezed = (text: string): string => text.replace(/\s/g, '').normalize('NFC');

function readPage(
  page: Buffer,
  path: string,
  lines: Lines,
  chapterAt: (id?: string) => Chapter | undefined,
  progress: Progress,
): void {
  const scopes: Scope[] = [];
  let scope: Scope = { type: 'paragraph', marks: {} };
  let children: Run[] = [];
  const waiting: Run[] = [];
  let hasText = false;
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
    // A picture above a page's heading belongs to that page's episode, so it waits for the heading.
    if (text.trim() === '' && !hasText && !isOwn) for (const run of children) waiting.push(run);
    else addParagraph(text);
    children = [];
  }

  function addParagraph(text: string): void {
    const isHeading = text.trim() !== '' && headChapter(text);
    if (scope.level === undefined) lines.addPictures(waiting.splice(0));
    if (!isHeading && children.length > 0 && (scope.role === 'exact' || /[^ ]/.test(text)))
      lines.add({ ...scope, children });
    else lines.addPictures(children);
    lines.addPictures(waiting.splice(0));
    hasText = true;
  }

  walkXml(
    page,
    lines,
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
        if (name !== 'img' && name !== 'image') return;
        const picture = {
          path: resolvePath(path, attributes('src') ?? attributes('href')),
          alt: attributes('alt') ?? '',
        };
        children.push({ text: '', picture });
      },
      close(name): void {
        if (blockTag.test(name)) flush();
        scope = scopes.pop() ?? scope;
      },
      text(text, parent): void {
        if (isOwn && parent === 'figcaption') return labelLastPicture(lines, text);
        append(children, scope.role === 'exact' ? text : text.replace(/[ \t\r\n]+/g, ' '), scope.marks);
      },
    },
    { html: true, progress },
  );
  flush();
  lines.addPictures(waiting);
}

export async function readEpub(archive: Archive, lines: Lines): Promise<void> {
  // Fonts are often listed there too, and those do not stop us.
  const encrypted = (await archive.read('META-INF/encryption.xml'))?.toString() ?? '';
  if (/\.x?html?["']/i.test(encrypted)) throw new AppError('files.encrypted');
  const { pages, chapters } = await readPackage(archive, lines);
  for (const [at, path] of pages.entries()) {
    const page = await archive.read(path);
    if (!page) throw new AppError('files.archiveDamaged');
    const progress: Progress = (fraction) => lines.progress((at + fraction) / pages.length);
    readPage(page, path, lines, (id) => chapters.get(id ? `${path}#${id}` : path), progress);
  }
}
