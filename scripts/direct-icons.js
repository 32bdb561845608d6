import { readFileSync } from 'node:fs';

const folder = 'lucide-react/dist/esm';

/**
 * Imports each icon from its own file. Through the package's index, the shell's chunk takes every icon of every page,
 * which costs the reader 8 kB. It reads that index, so the version is pinned, and the build fails if the layout changes.
 * @returns {import('vite').Plugin}
 */
export function directIcons() {
  const index = readFileSync(new URL(`../node_modules/${folder}/lucide-react.mjs`, import.meta.url), 'utf8');
  const files = new Map(
    [...index.matchAll(/export \{([^}]*)\} from '\.(\/icons\/[^']+)'/g)].flatMap(([, names = '', file]) =>
      [...names.matchAll(/as (\w+)/g)].map(([, name]) => [name, folder + file]),
    ),
  );
  /**
   * @param {string} specifier
   * @returns {string}
   */
  function direct(specifier) {
    const [name, local = name] = specifier.trim().split(' as ');
    return `import ${local} from '${files.get(name)}';`;
  }
  return {
    name: 'direct-icons',
    apply: (_config, { command, isSsrBuild }) => command === 'build' && !isSsrBuild,
    transform: (code) =>
      code.includes('lucide-react')
        ? {
            code: code.replace(/import \{([^}]*)\} from "lucide-react";/g, (_all, names) =>
              names.split(',').map(direct).join(' '),
            ),
            map: null,
          }
        : undefined,
  };
}
