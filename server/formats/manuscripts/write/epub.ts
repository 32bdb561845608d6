import { zipOf } from '../../zip.ts';
import type { Book, ImageLoader } from '../types.ts';
import { episodeFile, episodePage, navigationPage, stylesheet, titlePage } from './epub-pages.ts';
import { escapeXml, loadPictures, timestampOf, xmlDeclaration, type Picture } from './package.ts';

const container = `${xmlDeclaration}<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container">
<rootfiles><rootfile full-path="EPUB/package.opf" media-type="application/oebps-package+xml"/></rootfiles>
</container>`;

function packageDocument(book: Book, pictures: Picture[], cover: Picture | undefined): string {
  const element = (name: string, text: string): string =>
    text.trim() ? `<dc:${name}>${escapeXml(text)}</dc:${name}>` : '';
  const item = (id: string, file: string, type: string, properties?: string): string =>
    `<item id="${id}" href="${file}" media-type="${type}"${properties ? ` properties="${properties}"` : ''}/>`;
  const xhtml = 'application/xhtml+xml';
  const items = [
    item('nav', 'nav.xhtml', xhtml, 'nav'),
    item('style', 'style.css', 'text/css'),
    item('title', 'title.xhtml', xhtml),
    ...book.episodes.map((_episode, index) => item(`episode${index + 1}`, episodeFile(index), xhtml)),
    ...pictures.map((picture) =>
      item(picture.id, picture.file, 'image/jpeg', picture === cover ? 'cover-image' : undefined),
    ),
  ];
  const spine = ['title', ...book.episodes.map((_episode, index) => `episode${index + 1}`)];
  return `${xmlDeclaration}<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="id" xml:lang="${book.language}">
<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">
<dc:identifier id="id">urn:inyeon:${escapeXml(book.id)}</dc:identifier>
${element('title', book.title)}${element('creator', book.author)}${element('language', book.language)}${element('description', book.description)}
<meta property="dcterms:modified">${timestampOf(book.modifiedAt)}</meta>
${cover ? `<meta name="cover" content="${cover.id}"/>` : ''}
</metadata>
<manifest>\n${items.join('\n')}\n</manifest>
<spine>\n${spine.map((id) => `<itemref idref="${id}"/>`).join('\n')}\n</spine>
</package>`;
}

export async function writeEpub(book: Book, loadImage: ImageLoader): Promise<Buffer> {
  const pictures = await loadPictures(book, loadImage);
  const cover = pictures.get(book.cover ?? '');
  return zipOf([
    // It has to come first, uncompressed.
    ['mimetype', Buffer.from('application/epub+zip')],
    ['META-INF/container.xml', container],
    ['EPUB/package.opf', packageDocument(book, [...pictures.values()], cover)],
    ['EPUB/nav.xhtml', navigationPage(book)],
    ['EPUB/style.css', stylesheet],
    ['EPUB/title.xhtml', titlePage(book, cover)],
    ...book.episodes.map(
      (episode, index) => [`EPUB/${episodeFile(index)}`, episodePage(book, episode, pictures)] as const,
    ),
    ...[...pictures.values()].map(({ file, bytes }) => [`EPUB/${file}`, bytes] as const),
  ]);
}
