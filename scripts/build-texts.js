import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { root } from './run.js';

const source = join(root, 'app/locales');

// The server alone needs server.json.
const texts = readdirSync(source, { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.json') && basename(path) !== 'server.json')
  .sort()
  .map((path) => ({ path, content: JSON.stringify(JSON.parse(readFileSync(join(source, path), 'utf8'))) }));

const version = createHash('sha256').update(JSON.stringify(texts)).digest('hex').slice(0, 10);

/** One folder, named by its content, so that the browser needs no list of every language's files. */
export const textsFolder = `/assets/texts-${version}`;

/** @returns {void} */
export function writeTexts() {
  for (const { path, content } of texts) {
    const target = join(root, 'build/client', textsFolder, path);
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, content);
  }
}
