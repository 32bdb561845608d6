import type { Localised } from '#domain/locale.ts';
import { zipOf } from '../../zip.ts';
import { ownStyles } from '../own-format.ts';
import type { Book, ImageLoader } from '../types.ts';
import { documentXml, schemas, styleId, wordNamespace } from './docx-body.ts';
import { escapeXml, loadPictures, timestampOf, xmlDeclaration } from './package.ts';

const eastAsianTags: Localised = {
  ko: 'ko-KR',
  en: 'ko-KR',
  ja: 'ja-JP',
  'zh-CN': 'zh-CN',
  'zh-TW': 'zh-TW',
};
const wordType = 'application/vnd.openxmlformats-officedocument.wordprocessingml';
const officeRelation = `${schemas}/officeDocument/2006/relationships`;

const contentTypes = `${xmlDeclaration}<Types xmlns="${schemas}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Default Extension="jpg" ContentType="image/jpeg"/>
<Override PartName="/word/document.xml" ContentType="${wordType}.document.main+xml"/>
<Override PartName="/word/styles.xml" ContentType="${wordType}.styles+xml"/>
<Override PartName="/word/settings.xml" ContentType="${wordType}.settings+xml"/>
<Override PartName="/docProps/core.xml" ContentType="application/vnd.openxmlformats-package.core-properties+xml"/>
</Types>`;

// Without this, Word opens the file in compatibility mode.
const settings = `${xmlDeclaration}<w:settings ${wordNamespace}><w:compat>
<w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15"/>
</w:compat></w:settings>`;

function relationships(targets: { id: string; type: string; target: string }[]): string {
  const items = targets.map(
    ({ id, type, target }) => `<Relationship Id="${id}" Type="${type}" Target="${target}"/>`,
  );
  return `${xmlDeclaration}<Relationships xmlns="${schemas}/package/2006/relationships">${items.join('')}</Relationships>`;
}

function stylesXml({ language }: Book): string {
  const centred = '<w:jc w:val="center"/>';
  const own = (name: string, paragraph = '', run = ''): string =>
    `<w:style w:type="paragraph" w:customStyle="1" w:styleId="${styleId(name)}"><w:name w:val="${name}"/><w:basedOn w:val="Normal"/><w:qFormat/><w:pPr>${paragraph}</w:pPr><w:rPr>${run}</w:rPr></w:style>`;
  return `${xmlDeclaration}<w:styles ${wordNamespace}>
<w:docDefaults>
<w:rPrDefault><w:rPr><w:sz w:val="22"/><w:lang w:val="en-US" w:eastAsia="${eastAsianTags[language]}"/></w:rPr></w:rPrDefault>
<w:pPrDefault><w:pPr><w:spacing w:after="120" w:line="360" w:lineRule="auto"/></w:pPr></w:pPrDefault>
</w:docDefaults>
<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/><w:qFormat/></w:style>
<w:style w:type="paragraph" w:styleId="Heading1"><w:name w:val="heading 1"/><w:basedOn w:val="Normal"/><w:next w:val="${styleId(ownStyles.text)}"/><w:qFormat/>
<w:pPr><w:keepNext/><w:pageBreakBefore/><w:spacing w:after="480"/><w:outlineLvl w:val="0"/></w:pPr><w:rPr><w:b/><w:sz w:val="32"/></w:rPr></w:style>
${own(ownStyles.text)}
${own(ownStyles.quote, '<w:pBdr><w:left w:val="single" w:sz="12" w:space="8" w:color="999999"/></w:pBdr><w:ind w:left="567"/>')}
${own(ownStyles.caption, centred, '<w:sz w:val="18"/>')}
${own(ownStyles.bookTitle, `<w:spacing w:before="480" w:after="240"/>${centred}`, '<w:b/><w:sz w:val="48"/>')}
${own(ownStyles.bookDetails, centred)}
</w:styles>`;
}

function coreXml({ title, author, language, modifiedAt }: Book): string {
  return `${xmlDeclaration}<cp:coreProperties xmlns:cp="${schemas}/package/2006/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:dcterms="http://purl.org/dc/terms/" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">
<dc:title>${escapeXml(title)}</dc:title><dc:creator>${escapeXml(author)}</dc:creator><dc:language>${language}</dc:language>
<dcterms:modified xsi:type="dcterms:W3CDTF">${timestampOf(modifiedAt)}</dcterms:modified>
</cp:coreProperties>`;
}

export async function writeDocx(book: Book, loadImage: ImageLoader): Promise<Buffer> {
  const pictures = await loadPictures(book, loadImage);
  const media = [...pictures.values()];
  const packageParts = [
    { id: 'document', type: `${officeRelation}/officeDocument`, target: 'word/document.xml' },
    {
      id: 'core',
      type: `${schemas}/package/2006/relationships/metadata/core-properties`,
      target: 'docProps/core.xml',
    },
  ];
  const documentParts = [
    ...['styles', 'settings'].map((id) => ({ id, type: `${officeRelation}/${id}`, target: `${id}.xml` })),
    ...media.map(({ id, file }) => ({ id, type: `${officeRelation}/image`, target: `media/${file}` })),
  ];
  return zipOf([
    ['[Content_Types].xml', contentTypes],
    ['_rels/.rels', relationships(packageParts)],
    ['docProps/core.xml', coreXml(book)],
    ['word/document.xml', documentXml(book, pictures)],
    ['word/styles.xml', stylesXml(book)],
    ['word/settings.xml', settings],
    ['word/_rels/document.xml.rels', relationships(documentParts)],
    ...media.map(({ file, bytes }) => [`word/media/${file}`, bytes] as const),
  ]);
}
