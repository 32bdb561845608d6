import { DomUtils, parseDocument } from 'htmlparser2';
import { Lexer, type MarkedToken, type Token } from 'marked';
import type { Marks } from '#domain/novels/document.ts';
import { AppError } from '#server/platform/errors.ts';
import { htmlMarks } from './html-marks.ts';
import { append, type Run } from './lines.ts';

// The lexer's work grows with a line's length times its markup, so both a line and a file have a budget.
const maxMarkupInLine = 400;
const maxWork = 60_000_000;
const workForEachMark = 100;

const decodeEntities = (text: string): string =>
  text.replace(/&#?\w{1,10};/g, (entity) => DomUtils.textContent(parseDocument(entity)));

function toLeaves(source: string): Run[] {
  const children: Run[] = [];
  const tagged: Marks = {};

  function add(text: string, marks: Marks): void {
    // CommonMark leaves **“말”**이라고 unread, since no space follows the closing marks.
    decodeEntities(text)
      .split(/\*\*([^\s*](?:[^*]*[^\s*])?)\*\*/)
      .forEach((part, index) =>
        append(children, part, { ...tagged, ...marks, ...(index % 2 === 1 && { bold: true }) }),
      );
  }

  function addHtml(raw: string, marks: Marks): void {
    const [, closing, name = ''] = /^<(\/?)(\w+)/.exec(raw.toLowerCase()) ?? [];
    const mark = htmlMarks.get(name);
    if (mark) tagged[mark] = !closing;
    else if (name === 'br') add('\n', marks);
    // Any other "tag" is more likely the story's own, such as <System>.
    else if (!raw.startsWith('<!--') && !/^(?:p|div|span|center|a|font)$/.test(name)) add(raw, marks);
  }

  function walk(tokens: Token[], marks: Marks): void {
    for (const token of tokens as MarkedToken[]) {
      if (token.type === 'strong') walk(token.tokens, { ...marks, bold: true });
      else if (token.type === 'em') walk(token.tokens, { ...marks, italic: true });
      else if (token.type === 'escape' || token.type === 'codespan')
        append(children, token.text, { ...tagged, ...marks });
      else if (token.type === 'html') addHtml(token.raw, marks);
      else if (token.type === 'image' && /[./]/.test(token.href))
        children.push({ text: '', picture: { path: token.href, alt: '' } });
      // [화염구](3단계) is prose, not a link.
      else if (token.type === 'link' && token.raw.startsWith('[') && /^#|:\/\/|\.[a-z]{2}/i.test(token.href))
        walk(token.tokens, marks);
      else add(token.raw, marks);
    }
  }

  walk(Lexer.lexInline(source, { gfm: false }), {});
  return children;
}

/** Makes the function that reads one file's lines into marked text. */
export function inlineReader(): (source: string) => Run[] {
  let work = 0;
  return (source) => {
    const markup = source.match(/[*_`\\&]|<[a-z/!?]|\]\(/gi)?.length ?? 0;
    // A line with no letters is a scene break, such as * * *.
    if (markup === 0 || !/[\p{L}\p{N}]|\\/u.test(source)) return [{ text: source }];
    const brackets = source.match(/[[<]/g)?.length ?? 0;
    work += (markup + brackets) * (source.length + workForEachMark);
    if (markup + brackets > maxMarkupInLine || work > maxWork) throw new AppError('files.tooComplex');
    return toLeaves(source);
  };
}
