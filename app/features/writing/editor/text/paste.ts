import {
  blockText,
  mergeLeaves,
  newBlockId,
  type Leaf,
  type Marks,
  type TextBlock,
} from '#domain/novels/document.ts';
import { cleanText } from '#domain/text.ts';

const blockTags = /^(p|div|h[1-6]|li|blockquote|pre|tr|td|th|dt|dd|section|article|figcaption|hr)$/;
const unseenTags = /^(script|style|title|template|noscript|del|svg|xml|button|select|textarea)$/;
// Word writes list bullets and hidden text as spans.
const unseenStyles = /(?:^|;)\s*(?:display\s*:\s*none|mso-hide\s*:\s*all|mso-list\s*:\s*ignore)/i;

interface Inherited extends Marks {
  keepsSpaces?: boolean;
  /** Inside one, `<br>` breaks the line. Elsewhere it is all that divides paragraphs. */
  inParagraph?: boolean;
}

/** Read from the attribute, since browsers drop the values that word processors invent. */
function styleOf(element: Element, property: string): string | undefined {
  const declaration = new RegExp(`(?:^|;)\\s*${property}\\s*:\\s*([^;]+)`, 'i');
  return declaration.exec(element.getAttribute('style') ?? '')?.[1]?.toLowerCase();
}

/** A style wins over its tag: Google Docs wraps everything in a `<b>` that is not bold. */
function inherit(element: Element, outer: Inherited): Inherited {
  const tag = element.localName;
  const weight = styleOf(element, 'font-weight');
  const slant = styleOf(element, 'font-style');
  const spaces = styleOf(element, 'white-space(?:-collapse)?');
  const underlined = styleOf(element, 'text-decoration(?:-line)?')?.includes('underline') ?? tag === 'u';
  return {
    bold: weight
      ? weight.includes('bold') || parseInt(weight) >= 600
      : outer.bold || tag === 'b' || tag === 'strong',
    italic: slant ? /italic|oblique/.test(slant) : outer.italic || tag === 'i' || tag === 'em',
    underline: outer.underline || underlined,
    keepsSpaces: spaces ? /^(pre|break-spaces)/.test(spaces) : outer.keepsSpaces || tag === 'pre',
    inParagraph: outer.inParagraph || tag === 'p',
  };
}

/** Names are dropped, since a field named `childNodes` would take the place of its form's own property. */
function bodyOf(html: string): HTMLElement {
  const page = new DOMParser().parseFromString(html, 'text/html');
  for (const element of Document.prototype.querySelectorAll.call(page, '[name], [id]'))
    for (const name of ['name', 'id']) Element.prototype.removeAttribute.call(element, name);
  return page.body;
}

/** Paragraphs, bold, italic and underline, and nothing else. Empty when the HTML holds no text. */
export function blocksFromHtml(html: string): TextBlock[] {
  const blocks: TextBlock[] = [];
  let leaves: Leaf[] = [];

  function endParagraph(evenIfEmpty = false): void {
    const last = leaves.at(-1);
    if (!last && !evenIfEmpty) return;
    if (last) last.text = last.text.replace(/[ \n]$/, '');
    const children = leaves.map((leaf) => ({ ...leaf, text: leaf.text.replaceAll('\u00a0', ' ') }));
    const isBlank = blockText({ children }).trim() === '';
    blocks.push({ type: 'paragraph', id: newBlockId(), children: mergeLeaves(isBlank ? [] : children) });
    leaves = [];
  }

  function addText(source: string, inherited: Inherited): void {
    let text = cleanText(source).replaceAll('\uFEFF', '');
    if (!inherited.keepsSpaces) {
      text = text.replace(/[ \t\n]+/g, ' ');
      if (/[ \n]$/.test(leaves.at(-1)?.text ?? ' ')) text = text.replace(/^ /, '');
    }
    for (const [index, line] of text.split('\n').entries()) {
      if (index > 0) addBreak(inherited);
      if (line) leaves.push({ ...inherited, text: line });
    }
  }

  function addBreak(inherited: Inherited): void {
    if (inherited.inParagraph) leaves.push({ ...inherited, text: '\n' });
    else endParagraph(true);
  }

  function visit(node: Node, inherited: Inherited): void {
    if (node instanceof Text) return addText(node.data, inherited);
    if (!(node instanceof Element) || unseenTags.test(node.localName)) return;
    if (unseenStyles.test(node.getAttribute('style') ?? '') || node.matches('.Apple-interchange-newline'))
      return;
    if (node.localName === 'br') return addBreak(inherited);
    const isBlock = blockTags.test(node.localName);
    const inner = inherit(node, inherited);
    if (isBlock) endParagraph();
    for (const child of node.childNodes) visit(child, inner);
    if (isBlock) endParagraph();
  }

  visit(bodyOf(html), {});
  endParagraph();
  return blocks.some((block) => blockText(block) !== '') ? blocks : [];
}
