import { titleRule } from '../own-format.ts';
import { linesOf, type Lines } from './lines.ts';

const ownExport = new RegExp(`^[^\\r\\n]+(?:\\r\\n?|\\n)${titleRule}(?:[\\r\\n]|$)`);
const paddedRule = new RegExp(`^${titleRule} +$`);

export function isOwnTxt(text: string): boolean {
  return ownExport.test(text);
}

/** Each episode is a title, the rule, a blank line, the text, and a blank line before the next title. */
export function readOwnTxt(text: string, lines: Lines): void {
  const episodes = `\n${text.replace(/\r\n?/g, '\n').replaceAll('\n\uFEFF', '\n')}`.matchAll(
    new RegExp(`\\n([^\\n]+)\\n${titleRule}(?=\\n|$)|$`, 'g'),
  );
  let from: number | undefined;
  for (const { 0: heading, 1: title, index, input } of episodes) {
    if (from !== undefined) {
      const body = input
        .slice(from, index)
        .replace(/^\n\n?/, '')
        .replace(/\n$/, '');
      for (const line of linesOf(body))
        lines.addText(paddedRule.test(line) ? line.slice(0, -1) : line, { role: 'exact' });
    }
    if (title !== undefined) lines.addText(title, { level: 1 });
    from = index + heading.length;
  }
}

export function readTxt(text: string, lines: Lines): void {
  let read = 0;
  for (const line of linesOf(text)) {
    lines.addText(line);
    lines.progress((read += line.length) / text.length);
  }
}
