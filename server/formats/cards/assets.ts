import { buffer } from 'node:stream/consumers';
import type { CardData } from '#domain/characters/cards/card.ts';
import { streamZip, type ZipEntry } from '../zip.ts';

export type Asset = NonNullable<CardData['assets']>[number];
export type FileToPack = readonly [path: string, read: () => Promise<Uint8Array | undefined>];

// The standard spells it so. RisuAI's PNG cards have the third form.
const embedded = /^(?:embeded:\/\/|embedded:\/\/|__asset:)/i;
const compressed = /\.(?:png|jpe?g|webp|gif|avif|mp3|ogg|mp4|webm)$/i;

/** Where the card's own file holds an asset, if it says that it does. */
export function pathOf({ uri }: Asset): string | undefined {
  return embedded.test(uri) ? uri.replace(embedded, '') : undefined;
}

export function mainIconOf({ assets = [] }: CardData): Asset | undefined {
  const icons = assets.filter(({ type }) => type === 'icon');
  return icons.find(({ name }) => name === 'main') ?? icons[0];
}

/** Whether a path may go into an archive of ours, which others will unpack. */
export function isSafePath(path: string): boolean {
  const parts = path.split('/');
  return (
    path.length <= 500 &&
    path !== 'card.json' &&
    !/[\\:\p{Cc}]/u.test(path) &&
    parts.every((part) => part === part.trim() && !/^\.*$/.test(part))
  );
}

/** Holds one file in memory at a time. A fixed date makes the same files the same archive. */
export function pack(files: FileToPack[]): Promise<Buffer> {
  async function* entries(): AsyncGenerator<ZipEntry> {
    for (const [path, read] of files) {
      const content = await read();
      if (content) yield { path, content, isStored: compressed.test(path) };
    }
  }
  return buffer(streamZip(entries(), new Date(2000, 0, 1)));
}
