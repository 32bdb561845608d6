import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cardSchema } from '#domain/characters/cards/card.ts';
import { episodeDocument } from '#domain/novels/document-schema.ts';
import { readCard } from '#server/formats/cards/read.ts';
import { json, refusal } from '#tests/formats/support.ts';
import { cardOf } from '#tests/support/characters.ts';
import { mutationsOf } from './mutations.ts';
import { runs, seed, timeout } from './settings.ts';

/** What PostgreSQL refuses in JSON, as JSON.stringify writes it. */
const unstorable = /\\u0000|\\ud[89a-f]/;

const document = [
  {
    type: 'paragraph',
    id: 'first001',
    align: 'center',
    children: [{ text: '첫 ', bold: true }, { text: '줄' }],
  },
  { type: 'quote', id: 'second02', children: [{ text: '인용', font: 'monospace' }] },
  { type: 'image', id: 'third003', hash: 'a'.repeat(64), alt: '그림', width: 10, height: 10 },
];

test(
  'a damaged editor document is refused, or cleaned into one that can be stored and saved again',
  { timeout },
  () => {
    const damage = fc.array(fc.noBias(fc.constantFrom(...mutationsOf(document))), {
      minLength: 1,
      maxLength: 2,
    });
    let cleaned = 0;
    const property = fc.property(damage, (mutations) => {
      const { data } = episodeDocument.safeParse(
        mutations.reduce<unknown>((value, { apply }) => apply(value), document),
      );
      if (!data) return;
      cleaned++;
      expect(JSON.stringify(data)).not.toMatch(unstorable);
      expect(episodeDocument.parse(data)).toEqual(data);
    });
    fc.assert(property, { seed, numRuns: 1000 * runs });
    expect(cleaned).toBeGreaterThan(100);
  },
);

test('a card with an odd value in any field is refused by name, or can be stored', async () => {
  const card = cardOf({ extensions: { depth: 1 } });
  // JSON.stringify cannot write the deepest values, so those are written as text.
  const deep = `${'['.repeat(20_000)}${']'.repeat(20_000)}`;
  for (const { label, apply } of mutationsOf(card).filter(({ label }) => !/\[(Array|Object)\]/.test(label))) {
    const file = Buffer.from(String(json(apply(card) ?? null)).replace('"constructor"', deep));
    await refusal(async () =>
      expect(JSON.stringify(cardSchema.parse((await readCard(file)).card)), label).not.toMatch(unstorable),
    );
  }
});
