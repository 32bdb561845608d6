import { expect, test } from 'vitest';
import { sourcesOf } from '#tests/rights/sources.ts';

function filesWith(pattern: RegExp) {
  return [...sourcesOf('app')]
    .flatMap(([path, source]) => (pattern.test(source) ? [path.split('/').at(-1)] : []))
    .sort();
}

test('forms post through the one Form', () => {
  // The home page and the frame of every page have no text to keep, and do without its script.
  const frame = ['_index.tsx', 'account-menu.tsx', 'preferences.tsx', 'undo-button.tsx'];
  expect(filesWith(/<(\w+\.)?Form\s[^>]*method="post"/)).toEqual(frame);
});

test('code is loaded later through onDemand, and procedures are called through call.ts', () => {
  expect(filesWith(/\blazy[(<]/)).toEqual(['on-demand.tsx']);
  expect(filesWith(/api\/trpc|@trpc\/client/)).toEqual(['call.ts', 'live.ts']);
});
