import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as lucide from 'lucide-react';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { root } from './run.js';

const iconImport = /import \{([^}]*)\} from ['"]lucide-react['"];/g;

/**
 * @param {string} specifiers What stands between an import's braces.
 * @returns {{ name: string, local: string }[]}
 */
function iconsIn(specifiers) {
  return [...specifiers.matchAll(/(?:^|,)\s*([A-Z]\w*)(?: as (\w+))?/g)].map(
    ([, name = '', local = name]) => ({
      name,
      local,
    }),
  );
}

/**
 * @param {string} name
 * @returns {string}
 */
function symbolOf(name) {
  const icon = /** @type {import('lucide-react').LucideIcon} */ (Reflect.get(lucide, name));
  return renderToStaticMarkup(createElement(icon))
    .replace(/^<svg[^>]*>/, `<symbol id="${name}" viewBox="0 0 24 24">`)
    .replace(/<\/svg>$/, '</symbol>');
}

/** @returns {string} */
function drawSprite() {
  const names = readdirSync(join(root, 'app'), { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.tsx?$/.test(path))
    .flatMap((path) => [...readFileSync(join(root, 'app', path), 'utf8').matchAll(iconImport)])
    .flatMap(([, specifiers = '']) => iconsIn(specifiers).map(({ name }) => name));
  return `<svg xmlns="http://www.w3.org/2000/svg">${[...new Set(names)].sort().map(symbolOf).join('')}</svg>`;
}

/**
 * Draws the icons that the pages import into one file, and turns each import into a reference to it.
 * Inline, they were a third of a page's HTML, and 7 kB of its JavaScript.
 * @returns {import('vite').Plugin}
 */
export function iconSprite() {
  const source = drawSprite();
  const fileName = `assets/icons-${createHash('sha256').update(source).digest('hex').slice(0, 7)}.svg`;
  return {
    name: 'icon-sprite',
    apply: 'build',
    config: () => ({ define: { 'import.meta.env.VITE_ICONS': JSON.stringify(`/${fileName}`) } }),
    generateBundle() {
      this.emitFile({ type: 'asset', fileName, source });
    },
    transform(code) {
      if (!code.includes('lucide-react')) return undefined;
      const references = code.replace(iconImport, (_import, specifiers) =>
        iconsIn(specifiers).reduce(
          (lines, { name, local }) => `${lines} const ${local} = /*#__PURE__*/ spriteIcon('${name}');`,
          "import { spriteIcon } from '#app/ui/sprite-icon.tsx';",
        ),
      );
      return { code: references, map: null };
    },
  };
}
