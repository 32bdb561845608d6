import { Parser } from 'htmlparser2';
import { AppError } from '#server/platform/errors.ts';
import { decodeText } from '../../text.ts';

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
const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Streams through a document, with prefixes removed. No DTD is read, and no entity that one defines is expanded. */
export function walkXml(bytes: Buffer | undefined, visitor: Visitor, { html = false } = {}): void {
  if (!bytes) return;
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
  parser.end(decodeText(bytes));
}
