import type { Archive } from '../../zip.ts';
import type { Lines } from './lines.ts';
import { resolvePath, walkXml } from './xml.ts';

export interface Chapter {
  title: string;
  /** 1 for an entry that stands under no other. */
  level: number;
}

interface EpubPackage {
  /** The paths of its pages, in reading order. */
  pages: string[];
  /** What the navigation names, by a page's path, or by that with `#` and an element's id. */
  chapters: Map<string, Chapter>;
}

export const epubContainer = 'META-INF/container.xml';

/** Reads EPUB 3's `nav` and EPUB 2's NCX alike. Page lists and landmarks name no chapters. */
async function readNavigation(
  archive: Archive,
  path: string,
  lines: Lines,
): Promise<EpubPackage['chapters']> {
  const chapters: EpubPackage['chapters'] = new Map();
  let [title, target, level] = ['', '', 0];
  const isEntry = (name: string): boolean => name === 'li' || name === 'navPoint';
  walkXml(
    await archive.read(path),
    lines,
    {
      skips: (name, attributes) =>
        name === 'nav' ? !/\btoc\b/.test(attributes('type') ?? 'toc') : /^(?:page|nav)List$/.test(name),
      open(name, attributes): void {
        if (isEntry(name)) [title, level] = ['', level + 1];
        if (name === 'a' || name === 'content')
          target = resolvePath(path, attributes('href') ?? attributes('src'));
      },
      close(name): void {
        // The deepest entry for a place is its episode. Those above it are parts.
        if ((name === 'a' || name === 'content') && level > 0 && title.trim())
          chapters.set(target, { title: title.trim(), level });
        if (isEntry(name)) level--;
      },
      text: (text) => void (title += text),
    },
    { html: !path.endsWith('.ncx') },
  );
  return chapters;
}

export async function readPackage(archive: Archive, lines: Lines): Promise<EpubPackage> {
  let packagePath = '';
  walkXml(await archive.read(epubContainer), lines, {
    open(name, attributes): void {
      if (name === 'rootfile') packagePath ||= attributes('full-path') ?? '';
    },
  });
  const files = new Map<unknown, string>();
  const spine: unknown[] = [];
  let navigation = '';
  walkXml(await archive.read(packagePath), lines, {
    open(name, attributes): void {
      if (name === 'itemref') spine.push(attributes('idref'));
      if (name !== 'item') return;
      const [path, type = ''] = [resolvePath(packagePath, attributes('href')), attributes('media-type')];
      if (type.includes('html')) files.set(attributes('id'), path);
      if (/\bnav\b/.test(attributes('properties') ?? '') || (!navigation && type.includes('dtbncx')))
        navigation = path;
    },
  });
  return {
    pages: [...new Set(spine)].flatMap((id) => files.get(id) ?? []),
    chapters: await readNavigation(archive, navigation, lines),
  };
}
