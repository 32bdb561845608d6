import { withValue } from './paths.ts';
import { writtenFields } from './sections.ts';
import type { CharacterSheet } from './sheet.ts';

export function blankSheet(): CharacterSheet {
  const empty = writtenFields.reduce(
    (sheet, { path, kind }) => withValue(sheet, path, kind === 'list' || kind === 'lines' ? [] : ''),
    {
      personality: { primary: 'custom', secondary: null, trpgData: null },
      relationships: { type: 'other', attitude: 'friendly' },
    },
  );
  return empty as CharacterSheet;
}
