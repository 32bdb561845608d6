import type { Book, ImageLoader } from '../types.ts';
import { loadPictures } from './package.ts';

export async function writeDocx(book: Book, loadImage: ImageLoader): Promise<Buffer> {
  // The library is large, and most processes never write a Word file.
  const { packDocument } = await import('./docx-document.ts');
  return packDocument(book, await loadPictures(book, loadImage));
}
