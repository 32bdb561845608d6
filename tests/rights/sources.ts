import { readdirSync, readFileSync } from 'node:fs';
import { packagePath } from '#server/platform/paths.ts';

/** The text of each TypeScript file under a folder of the project, by its absolute path. */
export function sourcesOf(folder: string) {
  const paths = readdirSync(packagePath(folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => packagePath(folder, file));
  return new Map(paths.map((path) => [path, readFileSync(path, 'utf8')]));
}
