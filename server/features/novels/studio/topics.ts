import { defineTopic } from '#server/platform/topics.ts';

export interface EpisodesChange {
  novelId: string;
  episodeIds: string[];
  /** `published` comes once for an episode, scheduled or not. `revised` replaces a text that readers already had. */
  change: 'published' | 'revised' | 'moved' | 'deleted';
}

// Each is announced after the rows are written, with the novel's row held.

export const episodesChanged = defineTopic<EpisodesChange>();
export const novelChanged = defineTopic<{ novelId: string; change: 'updated' | 'deleted' }>();
