import {
  Document,
  FileChild,
  HeadingLevel,
  ImageRun,
  Packer,
  Paragraph,
  Tab,
  TextRun,
  type IContext,
  type IParagraphStyleOptions,
  type IStylesOptions,
  type IXmlableObject,
} from 'docx';
import type { Localised } from '#domain/locale.ts';
import type { Block, Leaf, TextBlock } from '#domain/novels/document.ts';
import { ownStyles, wordFonts } from '../own-format.ts';
import type { Book } from '../types.ts';
import { captionOf, xmlText, type Picture } from './package.ts';

const eastAsianTags: Localised = {
  ko: 'ko-KR',
  en: 'ko-KR',
  ja: 'ja-JP',
  'zh-CN': 'zh-CN',
  'zh-TW': 'zh-TW',
};
/** For a picture on an A4 page, in pixels at 96 dpi. */
const room = { width: 600, height: 680 };

const styleId = (name: string): string => name.replaceAll(' ', '');

function stylesOf({ language }: Book): IStylesOptions {
  const own = (
    name: string,
    look: Pick<IParagraphStyleOptions, 'paragraph' | 'run'> = {},
  ): IParagraphStyleOptions => ({ id: styleId(name), name, basedOn: 'Normal', quickFormat: true, ...look });
  const alignment = 'center';
  return {
    default: {
      document: {
        run: { size: 22, language: { value: 'en-US', eastAsia: eastAsianTags[language] } },
        paragraph: { spacing: { after: 120, line: 360, lineRule: 'auto' } },
      },
      heading1: {
        next: styleId(ownStyles.text),
        run: { bold: true, size: 32 },
        paragraph: { keepNext: true, spacing: { after: 480 }, outlineLevel: 0 },
      },
    },
    paragraphStyles: [
      own(ownStyles.text),
      own(ownStyles.quote, {
        paragraph: {
          indent: { left: 567 },
          border: { left: { style: 'single', size: 12, space: 8, color: '999999' } },
        },
      }),
      own(ownStyles.caption, { paragraph: { alignment }, run: { size: 18 } }),
      own(ownStyles.bookTitle, {
        paragraph: { alignment, spacing: { before: 480, after: 240 } },
        run: { bold: true, size: 48 },
      }),
      own(ownStyles.bookDetails, { paragraph: { alignment } }),
    ],
  };
}

function runsOf({ text, bold, italic, underline, font }: Leaf): TextRun[] {
  return xmlText(text)
    .split('\n')
    .map(
      (line, at) =>
        new TextRun({
          break: at > 0 ? 1 : undefined,
          children: line.split(/(\t)/).map((part) => (part === '\t' ? new Tab() : part)),
          bold,
          italics: italic,
          underline: underline ? {} : undefined,
          font: font && wordFonts[font],
        }),
    );
}

function styled(style: string, leaves: Leaf[], alignment?: TextBlock['align']): Paragraph {
  return new Paragraph({ style: styleId(style), alignment, children: leaves.flatMap(runsOf) });
}

/** The library's objects take kilobytes for each paragraph, so a paragraph of text is built only as it is written. */
class EpisodeParagraph extends FileChild {
  constructor(private readonly block: TextBlock) {
    super('w:p');
  }

  override prepForXml(context: IContext): IXmlableObject {
    const { type, children, align } = this.block;
    return {
      get 'w:p'(): unknown {
        return styled(type === 'quote' ? ownStyles.quote : ownStyles.text, children, align).prepForXml(
          context,
        )?.['w:p'];
      },
    };
  }
}

function drawing(picture: Picture | undefined, alt: string): Paragraph[] {
  if (!picture) return [];
  const { file, bytes, width, height } = picture;
  const scale = Math.min(1, room.width / width, room.height / height);
  const image = new ImageRun({
    type: 'jpg',
    data: bytes,
    transformation: { width: width * scale, height: height * scale },
    altText: { name: file, description: xmlText(alt) },
  });
  return [new Paragraph({ style: styleId(ownStyles.caption), children: [image] })];
}

export function packDocument(book: Book, pictures: Map<string, Picture>): Promise<Buffer> {
  function paragraphsOf(block: Block): FileChild[] {
    if (block.type !== 'image') return [new EpisodeParagraph(block)];
    const picture = pictures.get(block.hash);
    const text = captionOf(block, picture, book.language);
    return [...drawing(picture, block.alt), ...(text ? [styled(ownStyles.caption, [{ text }])] : [])];
  }

  const children = [
    ...drawing(pictures.get(book.cover ?? ''), book.title),
    styled(ownStyles.bookTitle, [{ text: book.title }]),
    ...[book.author, book.description].map((text) => styled(ownStyles.bookDetails, [{ text }])),
    ...book.episodes.flatMap(({ title, document }) => [
      new Paragraph({
        heading: HeadingLevel.HEADING_1,
        pageBreakBefore: true,
        children: runsOf({ text: title }),
      }),
      ...document.flatMap(paragraphsOf),
    ]),
  ];
  const author = xmlText(book.author);
  return Packer.toBuffer(
    new Document({
      title: xmlText(book.title),
      creator: author,
      lastModifiedBy: author,
      styles: stylesOf(book),
      sections: [{ children }],
    }),
  );
}
