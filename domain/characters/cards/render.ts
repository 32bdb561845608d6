import { valueAt, withValue } from '../paths.ts';
import { writtenFields } from '../sections.ts';
import type { CharacterSheet } from '../sheet.ts';
import { resolveBraces, type Occasion } from './braces.ts';
import { decoratorLine } from './decorators.ts';
import { withoutHtml } from './html.ts';
import { expandMacros, type MacroValues } from './macros.ts';

// For the server: it brings an HTML parser, which no page should have to load.

export type Setting = Occasion & MacroValues;

const picture = /!\[[^[\]\n]*\]\([^()\n]*\)/g;

/** A card's text without decorators, HTML, or any macro but the two names. A text that has none comes back as it was. */
export function plainText(text: string, occasion: Occasion = { seed: '' }): string {
  const plain = withoutHtml(resolveBraces(text.replace(decoratorLine, ''), occasion))
    .replace(picture, '')
    .replace(/<START>/gi, '');
  if (plain === text) return text;
  const lines = plain.split('\n').map((line) => line.trim().replace(/ {2,}/g, ' '));
  return lines
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

/** A card's text as a model or a reader gets it. The names go in last, so that nothing in them is taken for markup. */
export function renderText(text: string, setting: Setting): string {
  return expandMacros(plainText(text, setting), setting);
}

/** Those of a sheet's texts and lists that `render` changes, by their paths. */
export function changedTexts(
  sheet: CharacterSheet,
  render: (text: string) => string,
): Record<string, string | string[]> {
  const changes = writtenFields.flatMap(({ path }) => {
    const held = valueAt(sheet, path);
    const before = [held].flat().filter((item) => typeof item === 'string');
    const after = before.map((text) => render(text));
    if (after.every((text, index) => text === before[index])) return [];
    return [[path, Array.isArray(held) ? after.filter(Boolean) : after.join('')] as const];
  });
  return Object.fromEntries(changes);
}

export function renderSheet(sheet: CharacterSheet, render: (text: string) => string): CharacterSheet {
  return Object.entries(changedTexts(sheet, render)).reduce(
    (all, [path, text]) => withValue(all, path, text),
    sheet,
  );
}
