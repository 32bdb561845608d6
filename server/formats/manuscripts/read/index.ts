import { AppError } from '#server/platform/errors.ts';
import { checkFileSize, hasSignature, toBuffer } from '../../bytes.ts';
import { readPictureHeader } from '../../pictures.ts';
import { decodeText } from '../../text.ts';
import { isZip, openZip, type Archive } from '../../zip.ts';
import { suggestSplit } from '../split/suggest.ts';
import { manuscriptLimits, type Manuscript, type Progress } from '../types.ts';
import { findDocxBody, readDocx } from './docx.ts';
import { epubContainer } from './epub-package.ts';
import { readEpub } from './epub.ts';
import { hwpxOf } from './hwp.ts';
import { findHwpxSections, readHwpx } from './hwpx.ts';
import { Lines } from './lines.ts';
import { isMarkdown, readMarkdown } from './markdown.ts';
import { gatherPictures } from './pictures.ts';
import { isOwnTxt, readOwnTxt, readTxt } from './txt.ts';

const compoundFile = '\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1';
const hwpSignature = 'HWP Document File';
const otherFormat = (format: string): AppError => new AppError('files.otherFormat', { params: { format } });

function isHwp(bytes: Buffer): boolean {
  return (
    hasSignature(bytes, hwpSignature) || (hasSignature(bytes, compoundFile) && bytes.includes(hwpSignature))
  );
}

async function refuseOtherFormats(bytes: Buffer): Promise<void> {
  if (hasSignature(bytes, compoundFile)) {
    throw new AppError(
      bytes.includes(Buffer.from('EncryptedPackage', 'utf16le')) ? 'files.encrypted' : 'files.binaryOffice',
    );
  }
  if (hasSignature(bytes, '%PDF-')) throw otherFormat('PDF');
  if (hasSignature(bytes, '{\\rtf')) throw otherFormat('RTF');
  if (await readPictureHeader(bytes)) throw new AppError('files.notAManuscript');
}

async function readArchive(archive: Archive, lines: Lines): Promise<Manuscript['kind']> {
  const body = findDocxBody(archive);
  if (body) {
    await readDocx(archive, body, lines);
    return 'docx';
  }
  // HWPX has a container.xml too, so it is looked for first.
  const sections = findHwpxSections(archive);
  if (sections.length > 0) {
    await readHwpx(archive, sections, lines);
    return 'hwpx';
  }
  if (archive.names.includes('content.xml')) throw otherFormat('OpenDocument');
  if (!archive.names.includes(epubContainer)) throw new AppError('files.notAManuscript');
  await readEpub(archive, lines);
  return 'epub';
}

function readText(bytes: Buffer, fileName: string, lines: Lines): Manuscript['kind'] {
  const text = decodeText(bytes);
  if (isOwnTxt(text)) {
    readOwnTxt(text, lines);
    return 'txt';
  }
  if (/^\s*<(?:!doctype html|html[\s>]|\?xml\s)/i.test(text)) throw otherFormat('HTML/XML');
  const kind = isMarkdown(text, fileName) ? 'markdown' : 'txt';
  (kind === 'markdown' ? readMarkdown : readTxt)(text, lines);
  return kind;
}

/** Reads a manuscript into paragraphs, and suggests where its episodes start. */
export async function readManuscript(
  file: Uint8Array,
  { fileName = '', progress }: { fileName?: string; progress?: Progress } = {},
): Promise<Manuscript> {
  checkFileSize(file.length, manuscriptLimits.fileBytes);
  const given = toBuffer(file);
  const bytes = isHwp(given) ? await hwpxOf(given) : given;
  await refuseOtherFormats(bytes);
  const lines = new Lines(progress);
  const archive = isZip(bytes) ? await openZip(bytes, manuscriptLimits.unpackedBytes) : undefined;
  const kind = archive ? await readArchive(archive, lines) : readText(bytes, fileName, lines);
  const { pictures, placed, lost } = await gatherPictures(lines, archive);
  const { contents, ...split } = suggestSplit(lines.all, placed, fileName);
  const leftOut = { contents, pictures: lost.length, lostPictures: lost, notes: lines.notes };
  return { kind: bytes === given ? kind : 'hwp', ...split, pictures, leftOut };
}
