import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { Parser } from 'htmlparser2';
import { AppError } from '#server/platform/errors.ts';
import { decodeText } from '../../text.ts';
import type { Progress } from '../types.ts';
import type { Lines } from './lines.ts';

/** Looks an attribute up by its name without the prefix. */
export type Attributes = (name: string) => string | undefined;

export interface Visitor {
  /** Whether to pass over an element and everything in it. */
  skips?(name: string, attributes: Attributes): boolean;
  open(name: string, attributes: Attributes, parent: string): void;
  close?(name: string): void;
  text?(text: string, parent: string): void;
}

const maxDepth = 200;
const step = 2 ** 18;
const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Streams through a document, with prefixes removed. No DTD is read, and no entity that one defines is expanded. */
export function walkXml(
  bytes: Buffer | undefined,
  lines: Lines,
  visitor: Visitor,
  { html = false, progress }: { html?: boolean; progress?: Progress } = {},
): void {
  if (!bytes) return;
  lines.countTags(bytes);
  const path: string[] = [];
  let skipDepth = Infinity;
  const parser = new Parser(
    {
      onopentag(tag, attributes): void {
        const name = localName(tag);
        const parent = path.at(-1) ?? '';
        if (path.push(name) > maxDepth) throw new AppError('files.tooComplex');
        if (path.length > skipDepth) return;
        const lookUp: Attributes = (wanted) =>
          attributes[Object.keys(attributes).find((key) => localName(key) === wanted) ?? wanted];
        if (visitor.skips?.(name, lookUp)) skipDepth = path.length;
        else visitor.open(name, lookUp, parent);
      },
      onclosetag(tag): void {
        if (path.length < skipDepth) visitor.close?.(localName(tag));
        if (path.length === skipDepth) skipDepth = Infinity;
        path.pop();
      },
      ontext(text): void {
        if (path.length < skipDepth) visitor.text?.(text, path.at(-1) ?? '');
      },
    },
    { xmlMode: !html, recognizeSelfClosing: true },
  );
  const text = decodeText(bytes);
  for (let from = 0; from < text.length; from += step) {
    parser.write(text.slice(from, from + step));
    progress?.(from / text.length);
  }
  parser.end();
}

/** The path of each part that a manifest lists, by its id. */
export function readManifest(
  bytes: Buffer | undefined,
  lines: Lines,
  idName: string,
  pathName: string,
): Map<unknown, string> {
  const paths = new Map<unknown, string>();
  walkXml(bytes, lines, {
    open(_name, attributes): void {
      const path = attributes(pathName);
      if (path) paths.set(attributes(idName), path);
    },
  });
  return paths;
}

/** Where a link in the file at `from` leads. An address outside the archive stays as it is. */
export function resolvePath(from: string, href = ''): string {
  if (/^[a-z][\w+.-]*:/i.test(href)) return href;
  return posix.join(href.startsWith('/') ? '.' : posix.dirname(from), unescape(href)).normalize('NFC');
}
