import { fonts, type Alignment, type Marks } from '#domain/novels/document.ts';
import { ownStyles, wordFonts } from '../own-format.ts';
import type { Found, Lines } from './lines.ts';
import { walkXml, type Attributes } from './xml.ts';

/** What a style, a paragraph or a run sets. */
export interface Format extends Marks, Partial<Pick<Found, 'type' | 'align' | 'level'>> {
  role?: Found['role'] | 'ignored' | 'caption';
  isHidden?: boolean;
}

const wordAlignments = new Map<string, Alignment>([
  ['center', 'center'],
  ['right', 'right'],
  ['end', 'right'],
]);

/** Applies one child of `w:rPr` or `w:pPr`. */
export function applyProperty(format: Format, name: string, attributes: Attributes): void {
  const value = attributes('val') ?? '';
  const isOn = !['0', 'false', 'off', 'none'].includes(value);
  if (name === 'b') format.bold = isOn;
  else if (name === 'i') format.italic = isOn;
  else if (name === 'u') format.underline = isOn;
  else if (name === 'vanish') format.isHidden = isOn;
  else if (name === 'rFonts') format.font = fonts.find((font) => wordFonts[font] === attributes('ascii'));
  else if (name === 'jc') format.align = wordAlignments.get(value);
  else if (name === 'outlineLvl') format.level = /^[0-8]$/.test(value) ? Number(value) + 1 : undefined;
}

/** Word translates a style's id (제목 1 is `1`), but not its name. */
function formatOfName(name: string): Format {
  const level = /^(?:heading|제목) ?([1-9])$/i.exec(name)?.[1];
  if (level) return { level: Number(level) };
  if (/^title$/i.test(name)) return { level: 0 };
  if (/^(?:toc|contents) ?(?:\d|heading)$/i.test(name)) return { role: 'contents', level: undefined };
  if (name === ownStyles.text) return { role: 'exact' };
  if (name === ownStyles.quote) return { role: 'exact', type: 'quote' };
  if (name === ownStyles.caption) return { role: 'caption' };
  if (name === ownStyles.bookTitle || name === ownStyles.bookDetails) return { role: 'ignored' };
  return /quot(?:e|ations?)$/i.test(name) ? { type: 'quote' } : {};
}

/** Gives the format of a style id, with what it inherits. */
export function readStyles(xml: Buffer | undefined, lines: Lines): (id: string) => Format {
  const styles = new Map<string, { name: string; basedOn?: string; format: Format }>();
  let style: ReturnType<typeof styles.get>;
  walkXml(xml, lines, {
    open(name, attributes, parent): void {
      if (name === 'style') styles.set(attributes('styleId') ?? '', (style = { name: '', format: {} }));
      if (!style) return;
      if (name === 'name') style.name = attributes('val') ?? '';
      else if (name === 'basedOn') style.basedOn = attributes('val');
      else if (parent === 'rPr' || parent === 'pPr') applyProperty(style.format, name, attributes);
    },
  });

  function resolve(id: string, depth: number): Format {
    const { name = id, basedOn, format } = styles.get(id) ?? {};
    return {
      ...(basedOn && depth < 10 ? resolve(basedOn, depth + 1) : {}),
      ...format,
      ...formatOfName(name),
    };
  }
  const resolved = new Map([...styles.keys()].map((id) => [id, resolve(id, 0)]));
  return (id) => resolved.get(id) ?? formatOfName(id);
}
