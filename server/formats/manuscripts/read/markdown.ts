import { linesOf, type Lines } from './lines.ts';
import { inlineReader } from './markdown-inline.ts';

const frontMatter = /^---[ \t]*[\r\n]+(\w+:[^]{0,5000}?)[\r\n]---[ \t]*(?=[\r\n]|$)/;
const heading = /^\uFEFF? {0,3}(#{1,6})[ \t\u00A0\u3000]+(?=\S)/;
const boldWords = /(?:^|\s)\*\*[^\s*][^*\r\n]{0,200}\*\*/;

/** Plain text has stray asterisks too, so the name breaks the tie when there is no heading. */
export function isMarkdown(text: string, fileName: string): boolean {
  if (frontMatter.test(text) || new RegExp(heading.source, 'm').test(text)) return true;
  return /\.(?:md|markdown)$/i.test(fileName) || (!/\.txt$/i.test(fileName) && boldWords.test(text));
}

/** `---` under a sentence is a scene break, whatever CommonMark says. */
function underlineLevel(line: string, next: string): number | undefined {
  if (!/^(?:={3,}|-{3,})$/.test(next.trim()) || !/[\p{L}\p{N}]$/u.test(line.trim())) return undefined;
  return next.includes('=') ? 1 : 2;
}

/** Each line is a paragraph: novelists do not wrap their lines by hand. */
export function readMarkdown(text: string, lines: Lines): void {
  const inline = inlineReader();
  const [matter = '', fields = ''] = frontMatter.exec(text) ?? [];
  const title = /^title:(.+)/m.exec(fields)?.[1]?.trim();
  if (title) lines.addText(title.replace(/^(["'])(.*)\1$/, '$2'), { level: 0 });

  let isFenced = false;
  let isAfterBlank = true;
  let wasUnderlined = false;

  function read(line: string, next: string): void {
    const hashes = heading.exec(line);
    const level = isAfterBlank && !isFenced && !hashes ? underlineLevel(line, next) : undefined;
    if (wasUnderlined) lines.addText('');
    else if (/^ {0,3}```[\w-]*\s*$/.test(line)) isFenced = !isFenced;
    else if (isFenced || line === '') lines.addText(line);
    else if (hashes) {
      const words = line
        .slice(hashes[0].length)
        .trimEnd()
        .replace(/ #{1,6}$/, '');
      lines.add({ type: 'paragraph', level: hashes[1]?.length, children: inline(words) });
    } else {
      // Not the face >_<, which begins the same way.
      const quote = /^ {0,3}(?:> ?){1,9}(?![_.]?<)/.exec(line)?.[0] ?? '';
      const words = line.slice(quote.length).replace(/(?<!\\)\\$/, '');
      lines.add({ type: quote ? 'quote' : 'paragraph', level, children: inline(words) });
    }
    isAfterBlank = wasUnderlined || line.trim() === '';
    wasUnderlined = !wasUnderlined && level !== undefined;
  }

  let previous = '';
  for (const line of linesOf(text.slice(matter.length))) {
    read(previous, line);
    previous = line;
  }
  read(previous, '');
}
