import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { alignments, fonts, type Leaf, type Marks } from '#domain/novels/document.ts';
import { AppError } from '#server/platform/errors.ts';
import type { Archive } from '../../zip.ts';
import { episodeClass } from '../own-format.ts';
import { htmlMarks } from './html-marks.ts';
import { append, type Found, type Lines } from './lines.ts';
import { walkXml } from './xml.ts';

interface Scope extends Omit<Found, 'children'> {
  marks: Marks;
}

export const epubContainer = 'META-INF/container.xml';
const blockTag = /^(?:p|h[1-6]|div|li|blockquote|section|td|th|dt|dd|hr|body)$/;
const notText = new Set(['head', 'script', 'style', 'nav', 'svg', 'rt', 'rp', 'figcaption']);

function readingOrder(archive: Archive): string[] {
  let packagePath = '';
  walkXml(archive.read(epubContainer), {
    open(name, attributes): void {
      if (name === 'rootfile') packagePath ||= attributes('full-path') ?? '';
    },
  });
  const files = new Map<unknown, string>();
  const spine: unknown[] = [];
  walkXml(archive.read(packagePath), {
    open(name, attributes): void {
      if (name === 'itemref') spine.push(attributes('idref'));
      if (name !== 'item' || !attributes('media-type')?.includes('html')) return;
      files.set(
        attributes('id'),
        posix.join(posix.dirname(packagePath), unescape(attributes('href') ?? '')).normalize('NFC'),
      );
    },
  });
  return [...new Set(spine)].flatMap((id) => files.get(id) ?? []);
}

function readPage(page: Buffer, lines: Lines): void {
  const scopes: Scope[] = [];
  let scope: Scope = { type: 'paragraph', marks: {} };
  let children: Leaf[] = [];
  let isOwn = false;

  function flush(): void {
    if (scope.role === 'exact') {
      // A last break only keeps the line above it from collapsing.
      const last = children.at(-1);
      if (last) last.text = last.text.replace(/\n$/, '');
    }
    if (children.some((leaf) => scope.role === 'exact' || /[^ ]/.test(leaf.text)))
      lines.add({ ...scope, children });
    children = [];
  }

  walkXml(
    page,
    {
      skips(name, attributes): boolean {
        const purpose = attributes('type') ?? '';
        if (/\b(?:foot|end)note\b/.test(purpose)) lines.notes++;
        return notText.has(name) || /\b(?:cover|titlepage|toc|noteref|footnote|endnote)\b/.test(purpose);
      },
      open(name, attributes): void {
        if (blockTag.test(name)) flush();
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

export function readEpub(archive: Archive, lines: Lines): void {
  // Fonts are often listed there too, and those do not stop us.
  const encrypted = archive.read('META-INF/encryption.xml')?.toString() ?? '';
  if (/\.x?html?["']/i.test(encrypted)) throw new AppError('files.encrypted');
  for (const path of readingOrder(archive)) {
    const page = archive.read(path);
    if (!page) throw new AppError('files.archiveDamaged');
    readPage(page, lines);
  }
}
