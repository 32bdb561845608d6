import type { Usage } from '../failure.ts';

/** Someone in a picture, as plain facts that a sketch can be drawn from. The texts are free text in any of the five languages. */
export interface Look {
  seed: string;
  gender: 'male' | 'female' | 'other';
  age: number;
  /** Colour, length and cut. */
  hair: string;
  eyes: string;
  skin: string;
  clothes: string;
  /** Glasses, freckles, earrings, a beard and the like. */
  features: string;
}

export type ImageRequest = { prompt: string; signal: AbortSignal } & (
  | { kind: 'generate'; shape: 'portrait' | 'landscape'; references: Buffer[]; looks: Look[] }
  | { kind: 'edit'; image: Buffer }
  /** The mask is a PNG of the image's size; white is repainted. */
  | { kind: 'fill'; image: Buffer; mask: Buffer }
);

export interface ImageResult {
  image: Buffer;
  usage: Usage;
}

export interface ImageProvider {
  name: 'replicate' | 'demo';
  /** The most that one picture costs, in millionths of a US dollar. */
  dearestMicros: number;
  draw(request: ImageRequest): Promise<ImageResult>;
}

export type ImageSettings =
  | {
      provider: 'replicate';
      apiToken: string;
      baseUrl?: string;
      models: Record<ImageRequest['kind'], string>;
      deadlineMs: number;
    }
  | { provider: 'demo' };
