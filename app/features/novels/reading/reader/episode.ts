import type { Outputs } from '#app/lib/api.ts';
import type { ReaderSettings } from '#domain/novels/reading/settings.ts';

export type Episode = Outputs['reading']['episode'] & { cast: Outputs['groups']['castAt'] };

export interface ReaderData {
  episode: Episode;
  settings: ReaderSettings;
}
