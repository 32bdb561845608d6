import type { Outputs } from '#app/lib/api.ts';

export type CastView = Outputs['cast']['get'];
export type Member = CastView['members'][number];
export type Player = CastView['suggestions'][number];

/** What a page that edits a cast loads. */
export interface CastData {
  cast: CastView;
  /** A page of the author's active characters. */
  candidates: Outputs['characters']['mine'];
  slots: Outputs['characters']['slots'];
  keepQuote: Outputs['characters']['creationQuote'];
}

export const castTexts = ['cast', 'characters', 'wallet'] as const;
