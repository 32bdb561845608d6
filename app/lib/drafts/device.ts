import { v4 as newId } from 'uuid';
import type { Writer } from '#domain/base/drafts.ts';
import { day } from '#domain/time.ts';

interface Stamp {
  savedAt: number;
  baseVersion: number;
  writer: Writer;
  /** A writer's latest text, which the server has not confirmed. */
  pending: boolean;
  tab?: string;
}

/** One version of a draft in the browser's local storage. */
export type DeviceCopy<Content> = Content & Stamp;

const prefix = 'inyeon:drafts:';
const versionsKept = 5;
/** For versions that the server has, too. What exists nowhere else is never dropped for its age. */
const lifetimeMs = 30 * day;

/** Browsers may refuse any use of storage. */
export function withStorage<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function thisTab(): string | undefined {
  return withStorage(() => (sessionStorage['inyeon:tab'] ??= newId()) as string);
}

/** The last form that an action accepted. A cookie tells it, since the form is often gone before its answer comes. */
export function receipt(): Writer | undefined {
  const [, id, sequence] = /(?:^|; )inyeon_sent=([\w-]+)\.(\d+)/.exec(document.cookie) ?? [];
  return id ? { id, sequence: Number(sequence) } : undefined;
}

function settled<Copy extends Stamp>(copies: Copy[], by: Writer | undefined): Copy[] {
  return copies.map((copy) =>
    copy.writer.id === by?.id && copy.writer.sequence <= by.sequence ? { ...copy, pending: false } : copy,
  );
}

const pendingOf = <Copy extends Stamp>(copies: Copy[]): Copy[] => copies.filter((copy) => copy.pending);

function read<Copy extends Stamp>(name: string): Copy[] {
  const copies = (): Copy[] => settled(JSON.parse(localStorage.getItem(name) ?? '[]') as Copy[], receipt());
  return withStorage(copies) ?? [];
}

function write(name: string, copies: Stamp[]): boolean {
  const stored = withStorage(() => {
    if (copies.length > 0) localStorage.setItem(name, JSON.stringify(copies));
    else localStorage.removeItem(name);
    return true;
  });
  return stored ?? false;
}

/** Gives up every draft's versions from before this moment, and keeps what exists nowhere else. */
function dropHistory(before: number): void {
  for (const name of withStorage(() => Object.keys(localStorage)) ?? []) {
    const copies = name.startsWith(prefix) ? read(name) : [];
    const kept = copies.filter((copy) => copy.pending || copy.savedAt >= before);
    if (kept.length < copies.length) write(name, kept);
  }
}

let hasTidied = false;

/** One draft's copies on this device. Each tab has its own, so that none overwrites another's. */
export class DeviceDraft<Content extends object> {
  private readonly name: string;

  constructor(
    key: string,
    /** Also keeps the last versions that the server has. */
    private readonly hasHistory = false,
  ) {
    this.name = prefix + key;
  }

  /** Newest first. */
  copies(): DeviceCopy<Content>[] {
    return read(this.name);
  }

  /** This tab's own text comes before another's. */
  unsaved(): DeviceCopy<Content> | undefined {
    const pending = pendingOf(this.copies());
    return pending.find(({ tab }) => tab === thisTab()) ?? pending[0];
  }

  /** Returns false when the browser would not store it. Another tab's unsaved text is the last to be dropped. */
  keep(content: Content, baseVersion: number, writer: Writer): boolean {
    if (!hasTidied) dropHistory(Date.now() - lifetimeMs);
    hasTidied = true;
    const newest = { ...content, savedAt: Date.now(), baseVersion, writer, pending: true, tab: thisTab() };
    const all = [newest, ...settled(this.copies(), writer)];
    if (this.store(all)) return true;
    dropHistory(Infinity);
    return write(this.name, pendingOf(all));
  }

  /** Notes that this writer's text so far needs no recovering. */
  settle(writer: Writer | undefined): void {
    if (writer) this.store(settled(this.copies(), writer));
  }

  private store(all: DeviceCopy<Content>[]): boolean {
    const room = this.hasHistory ? Math.max(0, versionsKept - pendingOf(all).length) : 0;
    const history = all.filter((copy) => !copy.pending).slice(0, room);
    return write(
      this.name,
      all.filter((copy) => copy.pending || history.includes(copy)),
    );
  }
}

/** The rest of the key of each draft with unsaved text whose key begins so. */
export function unsavedUnder(keyStart: string): string[] {
  const start = prefix + keyStart;
  return (withStorage(() => Object.keys(localStorage)) ?? [])
    .filter((name) => name.startsWith(start) && pendingOf(read(name)).length > 0)
    .map((name) => name.slice(start.length));
}
