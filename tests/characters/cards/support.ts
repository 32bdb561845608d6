import { readFileSync } from 'node:fs';
import { json, png } from '#tests/formats/support.ts';

/** The files in `cases` are model-written. */
export const caseFile = (name: string) => readFileSync(new URL(`cases/${name}`, import.meta.url));

export const byafParts = {
  'manifest.json': json({
    schemaVersion: 1,
    characters: ['characters/a/character.json'],
    scenarios: ['scenarios/1.json', 'scenarios/2.json'],
    author: { name: '작가' },
  }),
  'characters/a/character.json': json({
    name: '도현',
    displayName: '도현',
    persona: '말수가 적은 형사.',
    loreItems: [{ key: '경찰서, 서장', value: '{character}는 강가에서 일한다.' }],
    images: [{ path: 'images/face.png', label: '' }],
  }),
  'characters/a/images/face.png': png(),
  'scenarios/1.json': json({
    narrative: '{user}는 취조실에 있다.',
    firstMessages: [{ text: '앉아.' }],
    exampleMessages: [{ text: '#{character}: 본론만.' }],
    messages: [{ type: 'human', text: '네.' }],
  }),
  'scenarios/2.json': json({ narrative: '옥상.', firstMessages: [{ text: '왔나.' }] }),
};
