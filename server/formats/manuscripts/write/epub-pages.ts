import { blockText, type Block, type Leaf } from '#domain/novels/document.ts';
import { translator } from '#server/platform/i18n.ts';
import { episodeClass } from '../own-format.ts';
import type { Book, Episode } from '../types.ts';
import { captionOf, escapeXml, xmlDeclaration, type Picture } from './package.ts';

export const stylesheet = `body { line-height: 1.8; overflow-wrap: break-word; }
:lang(ko) { word-break: keep-all; }
h1 { font-size: 1.4em; margin: 2em 0; }
p { margin: 0 0 0.6em; white-space: pre-wrap; }
blockquote { margin: 0 0 0 1em; padding-left: 1em; border-left: 2px solid #999; }
figure { margin: 1.5em 0; text-align: center; }
figcaption { font-size: 0.8em; }
img { max-width: 100%; }
.center { text-align: center; }
.right { text-align: right; }
.serif { font-family: serif; }
.sans-serif { font-family: sans-serif; }
.monospace { font-family: monospace; }
.cursive { font-family: cursive; }
.fantasy { font-family: fantasy; }
`;

export const episodeFile = (index: number): string => `episode${index + 1}.xhtml`;

function page({ language }: Book, title: string, body: string): string {
  return `${xmlDeclaration}<!DOCTYPE html>
<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops" lang="${language}" xml:lang="${language}">
<head><title>${escapeXml(title)}</title><link rel="stylesheet" type="text/css" href="style.css"/></head>
<body>${body}</body>
</html>`;
}

function leafHtml({ text, bold, italic, underline, font }: Leaf): string {
  let html = escapeXml(text).replaceAll('\n', '<br/>');
  if (underline) html = `<u>${html}</u>`;
  if (italic) html = `<em>${html}</em>`;
  if (bold) html = `<strong>${html}</strong>`;
  return font ? `<span class="${font}">${html}</span>` : html;
}

function blockHtml(block: Block, { language }: Book, pictures: Map<string, Picture>): string {
  if (block.type === 'image') {
    const picture = pictures.get(block.hash);
    const caption = captionOf(block, picture, language);
    const image = picture ? `<img src="${picture.file}" alt="${escapeXml(block.alt)}"/>` : '';
    return `<figure>${image}${caption ? `<figcaption>${escapeXml(caption)}</figcaption>` : ''}</figure>`;
  }
  // An empty last line has no height without a break of its own.
  const filler = /(?:^|\n)$/.test(blockText(block)) ? '<br/>' : '';
  const html = `<p${block.align ? ` class="${block.align}"` : ''}>${block.children.map(leafHtml).join('')}${filler}</p>`;
  return block.type === 'quote' ? `<blockquote>${html}</blockquote>` : html;
}

export function episodePage(
  book: Book,
  { title, document }: Episode,
  pictures: Map<string, Picture>,
): string {
  const blocks = document.map((block) => blockHtml(block, book, pictures)).join('\n');
  return page(
    book,
    title,
    `<section epub:type="chapter" class="${episodeClass}">\n<h1>${escapeXml(title)}</h1>\n${blocks}\n</section>`,
  );
}

export function titlePage(book: Book, cover: Picture | undefined): string {
  const title = escapeXml(book.title);
  const image = cover ? `<figure><img src="${cover.file}" alt="${title}"/></figure>` : '';
  const details = [book.author, book.description].map((text) => `<p>${leafHtml({ text })}</p>`).join('');
  return page(
    book,
    book.title,
    `<section epub:type="titlepage" class="center">${image}<h1>${title}</h1>${details}</section>`,
  );
}

export function navigationPage(book: Book): string {
  const heading = translator(book.language)('files:book.contents');
  const link = (file: string, title: string): string => `<li><a href="${file}">${escapeXml(title)}</a></li>`;
  const links = [
    link('title.xhtml', book.title),
    ...book.episodes.map(({ title }, index) => link(episodeFile(index), title)),
  ];
  return page(
    book,
    heading,
    `<nav epub:type="toc"><h1>${escapeXml(heading)}</h1><ol>\n${links.join('\n')}\n</ol></nav>`,
  );
}
