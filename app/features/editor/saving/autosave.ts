import type { Inputs, Outputs } from '#app/lib/api.ts';
import { mutate, query } from '#app/lib/call.ts';
import { newId } from '#app/lib/new-id.ts';
import { sameContent, type DraftContent, type Writer } from '#domain/novels/draft.ts';
import { keepLocalDraft, localDrafts, settleLocalDrafts } from './local-drafts.ts';
import { createSaveStore, problemOf, type SaveStore } from './save-state.ts';

type Episode = Outputs['studio']['episodes']['get'];

interface Addition {
  title: string;
  text: string;
}

/** The title, the text and the note on the page. */
interface Surface {
  read: () => DraftContent;
  write: (content: DraftContent) => void;
  /** Adds the text at the end, and the title if there is none. */
  append: (addition: Addition) => void;
}

const localDelayMs = 1000;
const serverEveryMs = 5000;

/** Keeps one tab's changes to an episode on this device and on the server. It lives outside React, so saving renders no text. */
export class Autosave {
  readonly state: SaveStore;
  private writer: Writer = { id: newId(), sequence: 0 };
  private baseVersion: number;
  /** The writer's sequence when each place last took the text. */
  private reached = { device: 0, server: 0, refusal: 0 };
  private localTimer: number | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly episode: Episode,
    private readonly surface: Surface,
  ) {
    this.baseVersion = episode.draft.version;
    this.state = createSaveStore(Date.parse(episode.draft.savedAt));
  }

  get isUnsaved(): boolean {
    return this.reached.server < this.writer.sequence;
  }

  /** Tries to keep the text on this device, and tells whether leaving could still lose some of it. */
  risksLoss(): boolean {
    this.saveOnDevice();
    return this.isUnsaved && this.state.get().noLocalCopy === true;
  }

  changed(): void {
    this.writer = { ...this.writer, sequence: this.writer.sequence + 1 };
    clearTimeout(this.localTimer);
    this.localTimer = window.setTimeout(() => this.saveOnDevice(), localDelayMs);
  }

  /** Saves now, after any save under way. Resolves to whether the server has the text. */
  save(): Promise<boolean> {
    this.saveOnDevice();
    const sent = this.queue.then(() => this.send());
    this.queue = sent;
    return sent;
  }

  /** Recovers unsaved text and starts saving. Returns the function that stops it. */
  start(): () => void {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const timer = setInterval(() => this.saveIfUseful(), serverEveryMs);
    const onLeave = (event: BeforeUnloadEvent): void => {
      this.saveIfUseful();
      if (this.risksLoss()) event.preventDefault();
    };
    window.addEventListener('beforeunload', onLeave, options);
    for (const type of ['online', 'blur', 'pagehide'])
      window.addEventListener(type, () => this.saveIfUseful(), options);
    document.addEventListener(
      'visibilitychange',
      () => (document.hidden || this.isUnsaved ? this.saveIfUseful() : void this.catchUp()),
      options,
    );
    this.recover();
    return () => {
      listening.abort();
      clearInterval(timer);
    };
  }

  /** Shows a newer draft from the server, unless something here is unsaved. */
  follow(draft: Episode['draft']): void {
    if (!this.isUnsaved && draft.version > this.baseVersion) this.take(draft);
  }

  /** The server added to the draft, making this version. Doing the same here keeps what has been typed meanwhile. */
  absorb(version: number, addition: Addition): Promise<void> {
    const absorbed = this.queue.then(() => {
      if (this.baseVersion !== version - 1) return this.catchUp();
      this.baseVersion = version;
      this.surface.append(addition);
      this.changed();
      void this.save();
    });
    this.queue = absorbed;
    return absorbed;
  }

  /** Goes back to an earlier text. As a new writer, so that the server keeps the one that it replaces. */
  async restore(content: DraftContent): Promise<void> {
    await this.save();
    this.becomeNewWriter();
    this.surface.write(content);
    this.changed();
    await this.save();
  }

  /** Ends a conflict. The text that loses is in the revision history. */
  async resolve(keep: 'mine' | 'theirs'): Promise<void> {
    const { problem } = this.state.get();
    if (problem?.kind !== 'conflict') return;
    if (keep === 'mine') this.baseVersion = problem.version;
    await this.save();
    if (keep === 'mine' || this.state.get().problem?.kind !== 'conflict') return;
    const { sequence } = this.writer;
    const { data } = await query<Episode>('studio.episodes.get', { id: this.episode.id });
    if (data && sequence === this.writer.sequence) this.take(data.draft);
  }

  private async catchUp(): Promise<void> {
    const { data } = await query<Episode>('studio.episodes.get', { id: this.episode.id });
    if (data) this.follow(data.draft);
  }

  private becomeNewWriter(): void {
    settleLocalDrafts(this.episode.id, this.writer);
    this.writer = { ...this.writer, id: newId() };
  }

  private take(draft: Episode['draft']): void {
    this.becomeNewWriter();
    this.surface.write(draft);
    this.baseVersion = draft.version;
    this.reached.server = this.reached.device = this.writer.sequence;
    this.state.show({ savedAt: Date.parse(draft.savedAt), problem: undefined, recovered: false });
  }

  private recover(): void {
    const { id, draft } = this.episode;
    if (draft.writer) settleLocalDrafts(id, draft.writer);
    const local = localDrafts(id).find(({ pending }) => pending);
    if (!local || this.writer.sequence > 0) return;
    if (!sameContent(local, draft)) {
      // If someone else has saved since, the old base makes the server report a conflict.
      if (local.writer.id !== draft.writer?.id) this.baseVersion = local.baseVersion;
      this.surface.write(local);
      this.state.show({ recovered: true });
      this.changed();
      void this.save();
    }
    if (!this.state.get().noLocalCopy) settleLocalDrafts(id, local.writer);
  }

  private saveOnDevice(): void {
    clearTimeout(this.localTimer);
    if (this.reached.device === this.writer.sequence) return;
    this.reached.device = this.writer.sequence;
    const kept = keepLocalDraft(this.episode.id, this.surface.read(), this.baseVersion, this.writer);
    this.state.show(
      kept ? { status: 'saved', savedAt: Date.now(), noLocalCopy: false } : { noLocalCopy: true },
    );
  }

  /** A conflict waits for the author, and a refused text for a change. */
  private saveIfUseful(): void {
    const { problem } = this.state.get();
    const waits =
      problem?.kind === 'conflict' ||
      (problem?.kind === 'refused' && this.reached.refusal === this.writer.sequence);
    if (waits) this.saveOnDevice();
    else void this.save();
  }

  private async send(): Promise<boolean> {
    if (!this.isUnsaved) return true;
    const { writer, baseVersion } = this;
    const input: Inputs['studio']['episodes']['save'] = {
      id: this.episode.id,
      baseVersion,
      writer,
      ...this.surface.read(),
    };
    this.state.show({ status: 'saving' });
    const { data, failure } = await mutate<Outputs['studio']['episodes']['save']>(
      'studio.episodes.save',
      input,
    );
    if (data?.outcome !== 'saved') {
      this.reached.refusal = writer.sequence;
      this.state.show({
        status: 'error',
        problem: data ? { kind: 'conflict', version: data.version } : problemOf(failure),
      });
      return false;
    }
    this.baseVersion = data.version;
    this.reached.server = writer.sequence;
    settleLocalDrafts(this.episode.id, writer);
    this.state.show({ status: 'saved', savedAt: Date.now(), problem: undefined });
    return true;
  }
}
