import type { Outputs } from '#app/lib/api.ts';
import type { ReaderSettings } from '#domain/novels/reading/settings.ts';

export type Episode = Outputs['reading']['episode'] & {
  cast: Outputs['groups']['castAt'];
  play: Outputs['plays']['offer'];
};

export interface ReaderData {
  episode: Episode;
  settings: ReaderSettings;
}
