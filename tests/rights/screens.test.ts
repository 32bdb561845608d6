import { expect, test } from 'vitest';
import { sourcesOf } from './sources.ts';
import { procedures } from './procedures.ts';

const sources = [...sourcesOf('app').values()];

/** In a loader or an action, from the browser by its path, or by a name that the file chooses among. */
function isCalled(path: string) {
  const [router, name] = path.split('.').slice(-2);
  const direct = new RegExp(`\\b${router}\\s*\\.${name}\\b(?!['"\`])`);
  const sent = new RegExp(`\\b(mutate|query|upload|subscribe|useStreamedText)(<.*>)?\\(\\s*'${path}'`);
  const chosen = new RegExp(`\\b${router}(\\[|\\.\\$\\{)`);
  const takenOut = new RegExp(`\\{[^{}]*\\b${name}\\b[^{}]*\\} = [\\w.]*\\b${router};`);
  return sources.some(
    (source) =>
      [direct, sent, takenOut].some((way) => way.test(source)) ||
      (chosen.test(source) && source.includes(`'${name}'`)),
  );
}

test('every procedure is reached by some screen', () => {
  expect(isCalled('wallet.giveAway')).toBe(false);
  expect([...procedures.keys()].filter((path) => !isCalled(path))).toEqual([]);
});
