import type { Block, Leaf } from '#domain/novels/document.ts';
import { ownStyles, wordFonts } from '../own-format.ts';
import type { Book } from '../types.ts';
import { captionOf, escapeXml, xmlDeclaration, type Picture } from './package.ts';

export const schemas = 'http://schemas.openxmlformats.org';
export const wordNamespace = `xmlns:w="${schemas}/wordprocessingml/2006/main"`;

// In English Metric Units: a pixel at 96 dpi, and the room for a picture on an A4 page.
const pixel = 9525;
const room = { width: 5_731_200, height: 6_480_000 };
const a4 =
  '<w:sectPr><w:pgSz w:w="11906" w:h="16838"/><w:pgMar w:top="1440" w:right="1440" w:bottom="1440" w:left="1440" w:header="720" w:footer="720" w:gutter="0"/></w:sectPr>';

export const styleId = (name: string): string => name.replaceAll(' ', '');

function run({ text, bold, italic, underline, font }: Leaf): string {
  const face = font && wordFonts[font];
  const properties = [
    face ? `<w:rFonts w:ascii="${face}" w:eastAsia="${face}" w:hAnsi="${face}"/>` : '',
    bold ? '<w:b/>' : '',
    italic ? '<w:i/>' : '',
    underline ? '<w:u w:val="single"/>' : '',
  ].join('');
  const content = escapeXml(text).replace(/[^\n\t]+|[\n\t]/g, (part) => {
    if (part === '\n') return '<w:br/>';
    return part === '\t' ? '<w:tab/>' : `<w:t xml:space="preserve">${part}</w:t>`;
  });
  return `<w:r>${properties && `<w:rPr>${properties}</w:rPr>`}${content}</w:r>`;
}

function paragraph(style: string, content: string, align?: string): string {
  return `<w:p><w:pPr><w:pStyle w:val="${styleId(style)}"/>${align ? `<w:jc w:val="${align}"/>` : ''}</w:pPr>${content}</w:p>`;
}

function drawing({ id, file, width, height }: Picture, alt: string, serial: number): string {
  const scale = Math.min(pixel, room.width / width, room.height / height);
  const size = `cx="${Math.round(width * scale)}" cy="${Math.round(height * scale)}"`;
  return [
    `<w:r><w:drawing><wp:inline><wp:extent ${size}/><wp:docPr id="${serial}" name="${file}" descr="${escapeXml(alt)}"/>`,
    `<a:graphic><a:graphicData uri="${schemas}/drawingml/2006/picture"><pic:pic>`,
    `<pic:nvPicPr><pic:cNvPr id="${serial}" name="${file}"/><pic:cNvPicPr/></pic:nvPicPr>`,
    `<pic:blipFill><a:blip r:embed="${id}"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill>`,
    `<pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext ${size}/></a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></pic:spPr>`,
    '</pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>',
  ].join('');
}

export function documentXml(book: Book, pictures: Map<string, Picture>): string {
  let drawings = 0;
  const pictureXml = (picture: Picture | undefined, alt: string): string =>
    picture ? paragraph(ownStyles.caption, drawing(picture, alt, ++drawings)) : '';

  function blockXml(block: Block): string {
    if (block.type !== 'image') {
      return paragraph(
        block.type === 'quote' ? ownStyles.quote : ownStyles.text,
        block.children.map(run).join(''),
        block.align,
      );
    }
    const picture = pictures.get(block.hash);
    const caption = captionOf(block, picture, book.language);
    return (
      pictureXml(picture, block.alt) + (caption ? paragraph(ownStyles.caption, run({ text: caption })) : '')
    );
  }

  const body = [
    pictureXml(pictures.get(book.cover ?? ''), book.title),
    paragraph(ownStyles.bookTitle, run({ text: book.title })),
    ...[book.author, book.description].map((text) => paragraph(ownStyles.bookDetails, run({ text }))),
    ...book.episodes.map(
      ({ title, document }) => paragraph('Heading 1', run({ text: title })) + document.map(blockXml).join(''),
    ),
  ];
  const namespaces = [
    wordNamespace,
    `xmlns:r="${schemas}/officeDocument/2006/relationships"`,
    `xmlns:wp="${schemas}/drawingml/2006/wordprocessingDrawing"`,
    `xmlns:a="${schemas}/drawingml/2006/main"`,
    `xmlns:pic="${schemas}/drawingml/2006/picture"`,
  ];
  return `${xmlDeclaration}<w:document ${namespaces.join(' ')}><w:body>${body.join('\n')}${a4}</w:body></w:document>`;
}
