import type { AnyTRPCProcedure, inferProcedureInput } from '@trpc/server';
import type { AppRouter } from '#server/router.ts';
import { callers, type Caller, type Thing } from './scene.ts';

export interface Rule {
  allowed: readonly Caller[];
  /** It acts on the caller's own account, so each caller gets a scene of their own. */
  onSelf?: boolean;
  /** Another member is answered as if there were nothing to find: no error, and no change. */
  ignoresOthers?: boolean;
}

export const everyone: Rule = { allowed: callers };
export const members: Rule = { allowed: callers.filter((caller) => caller !== 'guest') };
export const authors: Rule = { allowed: ['author', 'owner', 'admin'] };
export const staff: Rule = { allowed: ['moderator', 'admin'] };
export const admins: Rule = { allowed: ['admin'] };
export const owner: Rule = { allowed: ['owner'] };
export const ownerOrAdmin: Rule = { allowed: ['owner', 'admin'] };
export const ownerQuietly: Rule = { ...owner, ignoresOthers: true };
export const anySelf: Rule = { ...everyone, onSelf: true };
export const self: Rule = { ...members, onSelf: true };

/** A value in which any part may be a thing that is yet to be made. */
export type Planned<Value> =
  Thing<Value> | (Value extends object ? { [Key in keyof Value]: Planned<Value[Key]> } : Value);

export interface Conditions {
  /** What must exist first, though the input does not name it. */
  given?: Thing<unknown>;
  /** The error that an allowed caller gets, where no call can succeed on this site. */
  endsIn?: string;
}

export type Row<Input = unknown> = [rule: Rule, input?: Planned<Input>, conditions?: Conditions];

type Rows<Routes> = {
  [Name in keyof Routes]: Routes[Name] extends AnyTRPCProcedure
    ? Row<inferProcedureInput<Routes[Name]>>
    : Rows<Routes[Name]>;
};

type Features = AppRouter['_def']['record'];

/** A row for each procedure of a feature. */
export type Rights<Feature extends keyof Features> = Rows<Features[Feature]>;
