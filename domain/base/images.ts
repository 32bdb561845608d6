import type { PlanTier } from '../money.ts';

/** How much of uploaded pictures a member may keep, as they are stored. */
export const quotaMegabytes: Record<PlanTier, number> = { free: 100, lite: 300, pro: 1000, author: 5000 };

export const imageWidths = [80, 160, 320, 480, 640, 1024, 2048] as const;
export type ImageWidth = (typeof imageWidths)[number];

/** An image as procedures give it: `/files/<scope>/<hash of its content>`. Add a width to fetch it. */
export function imagePath(scope: string, hash: string | null): string | null {
  return hash === null ? null : `/files/${scope}/${hash}`;
}

export function imageUrl(path: string, width: ImageWidth): string {
  return `${path}/${width}.webp`;
}

/** `src` and `srcSet` for an image shown at `width`, sharp on dense screens too. */
export function imageSource(path: string | null, width: ImageWidth): { src: string | null; srcSet?: string } {
  if (path === null) return { src: null };
  const double = imageWidths.find((candidate) => candidate >= width * 1.5) ?? width;
  return { src: imageUrl(path, width), srcSet: `${imageUrl(path, width)} 1x, ${imageUrl(path, double)} 2x` };
}

/** A rectangle on a picture, in shares of its width and height from the top left. */
export interface Region {
  x: number;
  y: number;
  width: number;
  height: number;
}
