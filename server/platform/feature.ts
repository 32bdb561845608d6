import type { AuditCheck } from './audit.ts';
import type { Services, UserContext, ViewerContext } from './context.ts';
import type { Job } from './queue.ts';
import type { Schedule } from './schedules.ts';
import type { Listener } from './topics.ts';

export type ImageAudience = 'everyone' | 'viewer' | 'nobody';

/** One file of a member's download. */
export type ExportedFile =
  { path: string; rows: Iterable<object> | AsyncIterable<object> } | { path: string; imageHash: string };

export interface PersonalData {
  export?(ctx: UserContext): AsyncIterable<ExportedFile>;
  /** Part of the transaction that deletes the account. Data is erased in the reverse of its listed order. */
  erase?(ctx: UserContext): Promise<void>;
}

/** How one kind of deletion is taken back. */
export interface UndoKind {
  name: string;
  restore(ctx: UserContext, saved: unknown): Promise<void>;
}

/** What a group adds to the running site besides its router. */
export interface Feature {
  jobs?: Job[];
  schedules?: Schedule[];
  /** What it does when another group announces something. */
  listeners?: Listener[];
  /** Made by `defineUndo`. */
  undoKinds?: UndoKind[];
  /** Run by `inyeon audit`. */
  auditChecks?: AuditCheck[];
  /** Who may fetch `/files/<scope>/<hash>`, for each scope that it owns. */
  imageScopes?: Record<string, (ctx: ViewerContext, hash: string) => Promise<ImageAudience>>;
  /** Adds the rows that it ships with. Runs at every start, on every instance. */
  seed?: (services: Services) => Promise<void>;
  /** What it keeps about a member. */
  personalData?: PersonalData[];
}
