import type { Outputs } from '#app/lib/api.ts';
import type { Profile, Workshop } from '../profile/types.ts';

/** What every section of the editor is given. */
export interface Edited {
  character: Profile;
  workshop: Workshop;
  card: Outputs['cards']['details'];
  /** Which page of the lorebook `card` holds. */
  page: number;
}
