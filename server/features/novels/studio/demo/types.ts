import type { Novel } from '../../views.ts';

export interface SampleSerial extends Pick<
  Novel,
  'title' | 'description' | 'genres' | 'tags' | 'ageRating' | 'publishDays'
> {
  slug: string;
  /** `text` has one paragraph on each line. An episode with no price is free. */
  episodes: { title: string; text: string; price?: number; authorNote?: string }[];
}
