import { countCharacters } from '#domain/novels/count.ts';
import { documentText } from '#domain/novels/document.ts';
import { isPresent, type DraftContent, type Writer } from '#domain/novels/draft.ts';

export interface LocalDraft extends DraftContent {
  savedAt: number;
  /** Counted with spaces. */
  characters: number;
  baseVersion: number;
  writer: Writer;
  /** A writer's latest text, which the server has not confirmed. */
  pending: boolean;
}

const prefix = 'inyeon:drafts:';
const versionsKept = 5;

function read(key: string): LocalDraft[] {
  try {
    const drafts = JSON.parse(localStorage.getItem(key) ?? '[]') as LocalDraft[];
    return drafts.filter((draft) => draft.writer.id && draft.document.length > 0);
  } catch {
    return [];
  }
}

function write(key: string, drafts: LocalDraft[]): boolean {
  try {
    if (drafts.length > 0) localStorage.setItem(key, JSON.stringify(drafts));
    else localStorage.removeItem(key);
    return true;
  } catch {
    return false;
  }
}

const pendingOf = (drafts: LocalDraft[]): LocalDraft[] => drafts.filter((draft) => draft.pending);

/** Gives up every episode's older versions, and keeps what exists nowhere else. */
function makeRoom(): void {
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(prefix)) write(key, pendingOf(read(key)));
  } catch {
    // Storage is switched off.
  }
}

function settled(drafts: LocalDraft[], { id, sequence }: Writer): LocalDraft[] {
  return drafts.map((draft) =>
    draft.writer.id === id && draft.writer.sequence <= sequence ? { ...draft, pending: false } : draft,
  );
}

/** Newest first. */
export function localDrafts(episodeId: string): LocalDraft[] {
  return read(prefix + episodeId);
}

/** Returns false when the browser would not store it. Another tab's unsaved text is the last to be dropped. */
export function keepLocalDraft(
  episodeId: string,
  content: DraftContent,
  baseVersion: number,
  writer: Writer,
): boolean {
  if (!isPresent(content)) return true;
  const key = prefix + episodeId;
  const characters = countCharacters(documentText(content.document)).withSpaces;
  const all = [
    { ...content, characters, savedAt: Date.now(), baseVersion, writer, pending: true },
    ...settled(read(key), writer),
  ];
  const kept = [...pendingOf(all), ...all.filter((draft) => !draft.pending)].slice(0, versionsKept);
  if (
    write(
      key,
      all.filter((draft) => kept.includes(draft)),
    )
  )
    return true;
  makeRoom();
  return write(key, pendingOf(all));
}

/** Notes that this writer's text so far needs no recovering. */
export function settleLocalDrafts(episodeId: string, writer: Writer): void {
  write(prefix + episodeId, settled(localDrafts(episodeId), writer));
}
