import { Range, type Editor, type RangeRef } from 'slate';
import { v4 as newId } from 'uuid';
import type { Inputs, Outputs } from '#app/lib/api.ts';
import { mutate, query } from '#app/lib/call.ts';
import { createStore, type Store } from '#app/ui/store.ts';
import type { Failure } from '#domain/failure.ts';
import type { PartnerTask } from '#domain/writing/partner.ts';
import type { EpisodeAutosave } from '../saving/use-draft.ts';
import { catchUpSelection } from '../text/commands.ts';
import { afterComposition } from '../text/composition.ts';
import {
  addProse,
  goToEndOf,
  insertProse,
  locate,
  passageOf,
  placeOf,
  replacePassage,
  track,
} from './passage.ts';

export type Enhancement = Outputs['enhancements']['list'][number];
type Start = Inputs['enhancements']['start'];
export type Wish = Pick<Start, 'style' | 'instruction' | 'length'> & { task: PartnerTask };

interface Request {
  place: RangeRef;
  order: Omit<Start, 'requestId'> & Wish;
  requestId: string;
}

export interface Mark {
  task: PartnerTask;
  phase: 'working' | 'shown' | 'fading';
  places: RangeRef[];
}

interface EnhancerState {
  /** A request is on its way. */
  isSending: boolean;
  /** What is being written, wherever it was asked for. */
  running: { id: string; isPolish: boolean }[];
  mark?: Mark;
  /** Results and failures that wait for the author. */
  waiting: Enhancement[];
  /** What was last decided. It can be taken back for as long as `step` is the editor's last. */
  decided?: { result: Enhancement; isAccepted: boolean; step: unknown };
  /** The partner's sheet is open, with this wish filled in. */
  sheet?: { instruction: string };
}

const highlightMs = 3000;
export const fadeMs = 1000;
const retryMs = 3000;

/** A polish goes in by itself. Everything else is only suggested. */
export function isPolish({ task, instruction }: Partial<Wish>): boolean {
  return task === 'rewrite' && !instruction;
}

/** Asks for suggestions and puts them in. Like the autosave it lives outside React, so that it renders no text. */
export class Enhancer {
  readonly state: Store<EnhancerState> = createStore<EnhancerState>({
    isSending: false,
    running: [],
    waiting: [],
  });
  /** What was typed in the sheet and not sent, so that closing it to move the cursor loses nothing. */
  unsent = '';
  private request: Request | undefined;
  private isOpen = false;
  /** Where each suggestion that was asked for here belongs. */
  private readonly places = new Map<string, RangeRef>();
  /** Those that were dealt with here, whether or not the server has heard of it. */
  private readonly handled = new Set<string>();
  private telling: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly editor: Editor,
    private readonly autosave: EpisodeAutosave,
    private readonly episodeId: string,
    /** Those that an earlier visit left. */
    private readonly left: Enhancement[],
  ) {}

  /** Returns the function that stops it. What finishes after that is offered on the next visit. */
  open(): () => void {
    this.isOpen = true;
    this.offer(this.left);
    const listening = new AbortController();
    for (const event of ['focus', 'online', 'visibilitychange'])
      window.addEventListener(event, () => void (document.hidden || this.refresh()), listening);
    return () => {
      this.isOpen = false;
      listening.abort();
    };
  }

  showSheet(sheet?: EnhancerState['sheet']): void {
    this.show({ sheet });
  }

  prepare(range: Range, wish: Wish): void {
    const { editor, episodeId, request: last } = this;
    const order = { episodeId, ...wish, ...placeOf(editor, wish.task, range) };
    last?.place.unref();
    // The same again may be one whose answer was lost, which must not be paid for twice.
    const requestId = last && JSON.stringify(last.order) === JSON.stringify(order) ? last.requestId : newId();
    this.request = { place: track(editor, range), order, requestId };
  }

  /** Sends what was prepared, with the price that was accepted. Resolves to why it did not start, if it did not. */
  async send(quote?: string): Promise<Failure | 'offline' | undefined> {
    const { request } = this;
    if (!request) return undefined;
    const { order, requestId, place } = request;
    this.show({ isSending: true });
    const { data, failure } = await mutate('enhancements.start', { ...order, requestId, quote });
    this.show({ isSending: false });
    if (!data) {
      if (!failure) void this.refresh();
      return failure ?? 'offline';
    }
    this.request = undefined;
    this.places.set(data.generationId, place);
    this.show({ mark: { task: order.task, phase: 'working', places: [place] }, decided: undefined });
    void this.deliver(data.generationId, isPolish(order));
    return undefined;
  }

  /** Where a result belongs. A rewrite has no place once its passage has been edited. */
  rangeOf({ id, task, passage, anchor }: Enhancement): Range | undefined {
    const { editor } = this;
    const tracked = this.places.get(id)?.current ?? undefined;
    if (task !== 'rewrite')
      return tracked ?? (anchor ? locate(editor, anchor.split('\n').at(-1) ?? '') : undefined);
    return tracked && passageOf(editor, tracked) === passage ? tracked : locate(editor, passage);
  }

  /** Puts a result in its place, or below the cursor when that is gone. */
  accept(result: Enhancement): void {
    const { editor } = this;
    const { id, task, text } = result;
    if (text === null) return;
    const range = this.rangeOf(result);
    const places = !range
      ? addProse(editor, text, editor.selection?.focus.path[0])
      : task === 'rewrite'
        ? replacePassage(editor, range, text)
        : insertProse(editor, Range.end(range), text);
    this.places.get(id)?.unref();
    if (!isPolish(result)) goToEndOf(editor, places);
    this.decide(result, true);
    this.highlight(task, places);
    // Only once the server has the new text, or it would not be offered again after a crash.
    this.autosave.changed();
    void this.autosave.save().then((saved) => saved && this.tell(id));
  }

  dismiss(result: Enhancement): void {
    this.decide(result, false);
    this.tell(result.id);
  }

  /** Takes back the last decision, and offers its suggestion again. */
  undo(): void {
    const { decided, waiting } = this.state.get();
    if (!decided || decided.step !== this.editor.history.undos.at(-1)) return;
    if (decided.isAccepted) this.editor.undo();
    this.handled.delete(decided.result.id);
    this.show({ decided: undefined, mark: undefined, waiting: [decided.result, ...waiting] });
    this.tell(decided.result.id);
  }

  private show(change: Partial<EnhancerState>): void {
    this.state.update((state) => ({ ...state, ...change }));
  }

  private decide(result: Enhancement, isAccepted: boolean): void {
    const canUndo = result.text !== null && !(isAccepted && isPolish(result));
    this.handled.add(result.id);
    this.show({
      waiting: this.state.get().waiting.filter(({ id }) => id !== result.id),
      decided: canUndo ? { result, isAccepted, step: this.editor.history.undos.at(-1) } : undefined,
    });
  }

  /** In turn, so that an undo cannot overtake what it takes back. */
  private tell(id: string): void {
    this.telling = this.telling.then(() =>
      mutate('generations.dismiss', { id, isDismissed: this.handled.has(id) }),
    );
  }

  /** Finds what another tab has asked for or dealt with, and what began though its answer was lost. */
  private async refresh(): Promise<void> {
    await this.telling;
    const { data } = await query('enhancements.list', { episodeId: this.episodeId });
    if (data && this.isOpen) this.offer(data);
  }

  private offer(all: Enhancement[]): void {
    const { running, waiting } = this.state.get();
    const isIn = (list: { id: string }[], id: string): boolean => list.some((other) => other.id === id);
    const open = all.filter(
      ({ id, isDismissed }) => !isDismissed && !this.handled.has(id) && !isIn(running, id),
    );
    // If that is the request whose answer was lost, asking again now means asking for another.
    if (this.request && open.some(({ id }) => !isIn(waiting, id))) this.request.requestId = newId();
    this.show({ waiting: open.filter(({ status }) => status !== 'running') });
    for (const one of open) if (one.status === 'running') void this.deliver(one.id, isPolish(one));
  }

  private async ended(id: string): Promise<Enhancement | undefined> {
    while (this.isOpen) {
      await query('generations.get', { id, waitSeconds: 25 });
      const { data, failure } = await query('enhancements.list', {
        episodeId: this.episodeId,
      });
      const found = data?.find((enhancement) => enhancement.id === id);
      if (found && found.status !== 'running') return found;
      if (failure?.status === 404) break;
      await new Promise((resolve) => setTimeout(resolve, retryMs));
    }
    return undefined;
  }

  private async deliver(id: string, isOfPolish: boolean): Promise<void> {
    const { editor } = this;
    if (this.state.get().running.some((other) => other.id === id)) return;
    this.show({ running: [...this.state.get().running, { id, isPolish: isOfPolish }] });
    const result = await this.ended(id);
    await afterComposition(editor);
    const place = this.places.get(id);
    const { running, waiting, mark } = this.state.get();
    this.show({
      running: running.filter((other) => other.id !== id),
      mark: place && mark?.places.includes(place) ? undefined : mark,
    });
    if (!result || result.isDismissed || this.handled.has(id) || !this.isOpen) return;
    if (
      isOfPolish &&
      result.text !== null &&
      place?.current &&
      passageOf(editor, place.current) === result.passage
    ) {
      catchUpSelection(editor);
      this.accept(result);
    } else this.show({ waiting: [result, ...waiting.filter((other) => other.id !== id)] });
  }

  private highlight(task: PartnerTask, places: RangeRef[]): void {
    this.show({ mark: { task, phase: 'shown', places } });
    const next = (mark: Mark | undefined): void => {
      if (this.state.get().mark?.places === places) this.show({ mark });
    };
    setTimeout(() => next({ task, phase: 'fading', places }), highlightMs);
    setTimeout(() => {
      next(undefined);
      for (const place of places) place.unref();
    }, highlightMs + fadeMs);
  }
}
