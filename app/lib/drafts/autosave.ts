import { v4 as newId } from 'uuid';
import type { Answer } from '#app/lib/call.ts';
import { lossChecks } from '#app/lib/leaving.ts';
import type { SaveOrigin, Writer } from '#domain/base/drafts.ts';
import { receipt, type DeviceDraft } from './device.ts';
import { createSaveStore, problemOf, type SaveStore } from './save-state.ts';

/** What is being written, on the page. */
export interface Surface<Content> {
  read: () => Content;
  write: (content: Content) => void;
  /** Holds nothing that could be missed. */
  isBlank: (content: Content) => boolean;
  isSame: (a: Content, b: Content) => boolean;
  /** Whether going to this path takes it off the page. By default any navigation may. */
  isLeftFor?: (path: string) => boolean;
}

export type ServerCopy<Content> = Content & { version: number; writer: Writer | null; savedAt: string };

export interface Saved {
  outcome: 'saved' | 'conflict';
  version: number;
  /** Puts on the page what the server merged into the text. */
  showMerged?: () => Promise<void>;
}

/** For a draft that follows its writer to other devices. */
export interface Server<Content> {
  /** As the page was loaded with it. */
  opened: ServerCopy<Content>;
  load: () => Promise<ServerCopy<Content> | undefined>;
  save: (content: Content, origin: SaveOrigin) => Promise<Answer<Saved>>;
}

const deviceDelayMs = 1000;
const serverEveryMs = 5000;

/** Keeps one tab's changes on this device, and on the server if given one. It lives outside React, so saving renders no text. */
export class Autosave<Content extends object> {
  readonly state: SaveStore;
  private writer: Writer = { id: newId(), sequence: 0 };
  private continues: Writer | undefined;
  private baseVersion: number;
  /** What the server is known to hold. */
  private agreed: Content | undefined;
  /** The writer's sequence when each place last took the text. */
  private reached = { device: 0, server: 0, refusal: 0 };
  /** The form's own submission, while it is under way. */
  private posted: { sequence: number; content: Content } | undefined;
  private deviceTimer: number | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly device: DeviceDraft<Content>,
    private readonly surface: Surface<Content>,
    private readonly server?: Server<Content>,
  ) {
    this.baseVersion = server?.opened.version ?? 0;
    this.agreed = server?.opened;
    this.state = createSaveStore(server ? Date.parse(server.opened.savedAt) : 0);
  }

  get isUnsaved(): boolean {
    return this.reached.server < this.writer.sequence;
  }

  get content(): Content {
    return this.surface.read();
  }

  /** The draft as this tab last knew it to be on the server. */
  get serverCopy(): ServerCopy<Content> | undefined {
    const { agreed, baseVersion: version, writer } = this;
    return agreed && { ...agreed, version, writer, savedAt: new Date().toISOString() };
  }

  changed(): void {
    this.writer = { ...this.writer, sequence: this.writer.sequence + 1 };
    clearTimeout(this.deviceTimer);
    this.deviceTimer = window.setTimeout(() => this.saveOnDevice(), deviceDelayMs);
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
    const timer = this.server && setInterval(() => this.saveIfUseful(), serverEveryMs);
    const onLeave = (event: BeforeUnloadEvent): void => {
      this.saveIfUseful();
      if (this.risksLoss()) event.preventDefault();
    };
    const losesText = (path: string): boolean =>
      !this.posted && (this.surface.isLeftFor?.(path) ?? true) && this.risksLoss();
    lossChecks.add(losesText);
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
      lossChecks.delete(losesText);
      this.answered();
      this.saveOnDevice();
    };
  }

  /** The form is being sent with this text. Returns what it should say about where the text came from. */
  post(): SaveOrigin & { writer: Writer } {
    this.changed();
    this.saveOnDevice();
    this.posted = { sequence: this.writer.sequence, content: this.surface.read() };
    return this.origin();
  }

  /** The form's submission has ended. Returns whether it was accepted. */
  answered(): boolean {
    const [{ posted }, accepted] = [this, receipt()];
    this.posted = undefined;
    if (!posted || accepted?.id !== this.writer.id || accepted.sequence !== posted.sequence) return false;
    this.confirm(accepted, posted.content);
    this.state.show({ recovered: false });
    return true;
  }

  /** Shows a newer draft from the server, unless something here is unsaved. */
  follow(draft: ServerCopy<Content>): void {
    if (this.isUnsaved || draft.version <= this.baseVersion) return;
    if (this.agreed && this.surface.isSame(this.agreed, draft)) this.baseVersion = draft.version;
    else this.take(draft);
  }

  /** Goes back to an earlier text. As a new writer, so that the server keeps the one that it replaces. */
  async restore(content: Content): Promise<void> {
    await this.save();
    this.becomeNewWriter();
    this.surface.write(content);
    this.state.show({ recovered: false });
    this.changed();
    await this.save();
  }

  /** Ends a conflict. */
  async resolve(keep: 'mine' | 'theirs'): Promise<void> {
    const { problem } = this.state.get();
    if (problem?.kind !== 'conflict') return;
    if (keep === 'mine') this.baseVersion = problem.version;
    await this.save();
    if (keep === 'mine' || this.state.get().problem?.kind !== 'conflict') return;
    const { sequence } = this.writer;
    const draft = await this.server?.load();
    if (draft && sequence === this.writer.sequence) this.take(draft);
  }

  private origin(): SaveOrigin & { writer: Writer } {
    return { baseVersion: this.baseVersion, writer: this.writer, continues: this.continues };
  }

  /** Tries to keep the text on this device, and tells whether leaving could still lose some of it. */
  private risksLoss(): boolean {
    this.saveOnDevice();
    return this.isUnsaved && this.state.get().noLocalCopy === true;
  }

  private async catchUp(): Promise<void> {
    const draft = await this.server?.load();
    if (draft) this.follow(draft);
  }

  private becomeNewWriter(): void {
    this.device.settle(this.writer);
    this.writer = { ...this.writer, id: newId() };
  }

  private take(draft: ServerCopy<Content>): void {
    this.becomeNewWriter();
    this.surface.write(draft);
    this.baseVersion = draft.version;
    this.agreed = draft;
    this.reached.server = this.reached.device = this.writer.sequence;
    this.state.show({ savedAt: Date.parse(draft.savedAt), problem: undefined, recovered: false });
  }

  private recover(): void {
    const { device, server, surface } = this;
    device.settle(server?.opened.writer ?? undefined);
    const local = device.unsaved();
    if (!local || this.continues) return;
    if (this.writer.sequence > 0) {
      // What the page came with is newer still, and takes the copy's place only if it is the same text.
      if (surface.isSame(local, surface.read())) this.continues = local.writer;
      return;
    }
    if (surface.isSame(local, server?.opened ?? surface.read())) return device.settle(local.writer);
    // If someone else has saved since, the old base makes the server report a conflict.
    this.baseVersion = local.baseVersion;
    this.continues = local.writer;
    surface.write(local);
    this.state.show({ recovered: true });
    // With no server to take it, the copy stays its writer's until it is changed here: that tab may still be open.
    if (!server) return;
    this.changed();
    void this.save();
  }

  private saveOnDevice(): void {
    clearTimeout(this.deviceTimer);
    if (this.reached.device === this.writer.sequence) return;
    this.reached.device = this.writer.sequence;
    const content = this.surface.read();
    const isBlank = this.surface.isBlank(content);
    if (isBlank) this.device.settle(this.writer);
    else if (!this.device.keep(content, this.baseVersion, this.writer))
      return this.state.show({ noLocalCopy: true });
    this.device.settle(this.continues);
    this.state.show({ status: 'saved', savedAt: Date.now(), noLocalCopy: false });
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

  private confirm(writer: Writer, content: Content): void {
    this.reached.server = writer.sequence;
    this.agreed = content;
    this.device.settle(writer);
    this.state.show({ status: 'saved', savedAt: Date.now(), problem: undefined, isOnServer: true });
  }

  private async send(): Promise<boolean> {
    if (!this.isUnsaved) return true;
    if (!this.server || this.posted) return false;
    const [content, origin] = [this.surface.read(), this.origin()];
    const { writer } = origin;
    this.state.show({ status: 'saving' });
    const { data, failure } = await this.server.save(content, origin);
    // The form's own submission has overtaken it.
    if (this.posted !== undefined || this.reached.server > writer.sequence) return !this.isUnsaved;
    if (data?.outcome !== 'saved') {
      this.reached.refusal = writer.sequence;
      const problem = data ? ({ kind: 'conflict', version: data.version } as const) : problemOf(failure);
      this.state.show({ status: 'error', problem });
      return false;
    }
    await data.showMerged?.();
    this.baseVersion = data.version;
    this.confirm(writer, content);
    // A copy that was kept meanwhile has the old base.
    if (data.showMerged) this.changed();
    return true;
  }
}
