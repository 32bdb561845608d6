import type { Postgres } from '#tests/support/postgres.ts';
import type { OtherCommit } from './other-commit.ts';
import type { Site } from './site.ts';

/** What a case is given. */
export interface Rig {
  postgres: Postgres;
  /** A tenth of the large one. */
  small(): Promise<Site>;
  large(): Promise<Site>;
  /** The commit that this one is compared with. */
  other?: OtherCommit;
  soakMinutes: number;
  /** Has it stopped when the case ends. */
  keep<Running extends { stop(): Promise<unknown> }>(running: Running): Running;
}
