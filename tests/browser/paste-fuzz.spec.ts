import { expect, test } from '@playwright/test';
import { build } from 'esbuild';
import fc from 'fast-check';
import { episodeDocument } from '#domain/novels/document-schema.ts';
import { documentText, type TextBlock } from '#domain/novels/document.ts';
import { runs, seed } from '#tests/fuzz/settings.ts';

const sample =
  '<h1>제목</h1><p style="text-align:center">가<b>나<i>다</i></b><br>라</p><blockquote><p>마</p></blockquote>' +
  '<ul><li><span style="font-weight:700;mso-list:Ignore">·</span>바</li></ul><table><tr><td>사</td></tr></table><pre> 아\n자</pre>';
const pieces = [
  ...[
    '<',
    '>',
    '"',
    '</p>',
    '<!--',
    '<svg>',
    '<math>',
    '<template>',
    '<frameset>',
    '<plaintext>',
    '\0',
    '\ud800',
  ],
  ...['&#0;', '&#xD800;', '&#x110000;', '<form><input name="childNodes"><input name="getAttribute">'],
  ...[
    '<img name="body">',
    '<b>'.repeat(2000),
    '<blockquote>'.repeat(2000),
    `<p style="${' ;'.repeat(5000)}">`,
  ],
];
const edit = fc.noBias(
  fc.record({ at: fc.nat(sample.length), remove: fc.nat(8), piece: fc.constantFrom(...pieces) }),
);
const damaged = fc
  .array(edit, { minLength: 1, maxLength: 3 })
  .map((edits) =>
    edits.reduce(
      (html, { at, remove, piece }) => html.slice(0, at) + piece + html.slice(at + remove),
      sample,
    ),
  );

// The parser under test leans on the browser's own, so it runs there.
test('damaged HTML is pasted as blocks that the server takes with the same text', async ({ page }) => {
  const entryPoints = ['app/features/writing/editor/text/paste.ts'];
  const { outputFiles } = await build({ entryPoints, bundle: true, write: false, globalName: 'paste' });
  await page.addScriptTag({ content: outputFiles[0]!.text });
  const paste = (html: string) => page.evaluate<TextBlock[]>(`paste.blocksFromHtml(${JSON.stringify(html)})`);

  expect(documentText(await paste(sample))).toContain('가나다');
  const property = fc.asyncProperty(damaged, async (html) => {
    const blocks = await paste(html);
    expect(documentText(episodeDocument.parse(blocks))).toBe(documentText(blocks));
  });
  await fc.assert(property, { seed, numRuns: 150 * runs });
});
