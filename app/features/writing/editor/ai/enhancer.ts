import type { Editor, Range, RangeRef } from 'slate';
import { v4 as newId } from 'uuid';
import type { Inputs, Outputs } from '#app/lib/api.ts';
import { mutate, query } from '#app/lib/call.ts';
import { createStore, type Store } from '#app/ui/store.ts';
import type { Failure } from '#domain/failure.ts';
import type { WritingStyle } from '#domain/novels/styles.ts';
import type { EpisodeAutosave } from '../saving/use-draft.ts';
import { catchUpSelection } from '../text/commands.ts';
import { afterComposition } from '../text/composition.ts';
import { addProse, locate, passageOf, replacePassage, surroundingsOf, track } from './passage.ts';

export type Enhancement = Outputs['enhancements']['list'][number];

interface Request {
  place: RangeRef;
  input: Inputs['enhancements']['start'];
}

export interface Mark {
  phase: 'working' | 'shown' | 'fading';
  places: RangeRef[];
}

interface EnhancerState {
  isBusy: boolean;
  /** The answer that asks for the price to be confirmed. */
  asking?: Failure;
  mark?: Mark;
  /** Results and failures that wait for the author. */
  waiting: Enhancement[];
}

const highlightMs = 3000;
export const fadeMs = 1000;
const retryMs = 3000;

/** Rewrites one passage at a time. Like the autosave it lives outside React, so that it renders no text. */
export class Enhancer {
  readonly state: Store<EnhancerState>;
  private request: Request | undefined;
  private isOpen = false;

  constructor(
    private readonly editor: Editor,
    private readonly autosave: EpisodeAutosave,
    private readonly episodeId: string,
    /** Those that an earlier visit left. */
    private readonly left: Enhancement[],
  ) {
    const waiting = left.filter(({ status }) => status !== 'running');
    this.state = createStore<EnhancerState>({ isBusy: false, waiting });
  }

  /** Returns the function that stops it. What finishes after that is offered on the next visit. */
  open(): () => void {
    this.isOpen = true;
    for (const { id, status } of this.left) if (status === 'running') void this.deliver(id);
    return () => void (this.isOpen = false);
  }

  prepare(range: Range, style: WritingStyle): void {
    const { editor, episodeId } = this;
    this.cancel();
    const input = { episodeId, style, passage: passageOf(editor, range), ...surroundingsOf(editor, range) };
    this.request = { place: track(editor, range), input: { ...input, requestId: newId() } };
  }

  /** Sends what was prepared, with the price that was accepted. Resolves to why it could not start, if it could not. */
  async send(quote?: string): Promise<Failure | 'offline' | undefined> {
    const { request } = this;
    if (!request) return undefined;
    this.show({ isBusy: true });
    const { data, failure } = await mutate('enhancements.start', {
      ...request.input,
      quote,
    });
    this.show({ isBusy: data !== undefined, asking: failure?.quote && failure });
    if (!data) return failure?.quote ? undefined : (failure ?? 'offline');
    this.request = undefined;
    this.show({ mark: { phase: 'working', places: [request.place] } });
    void this.deliver(data.generationId, request);
    return undefined;
  }

  /** Puts a waiting result in place of its passage, or below the cursor when that is gone. */
  accept({ id, passage, text }: Enhancement): void {
    const { editor } = this;
    if (text === null) return;
    const range = locate(editor, passage);
    this.placed(
      id,
      range ? replacePassage(editor, range, text) : addProse(editor, text, editor.selection?.focus.path[0]),
    );
  }

  dismiss(id: string): void {
    this.forget(id);
    void mutate('generations.dismiss', { id });
  }

  private cancel(): void {
    this.request?.place.unref();
    this.request = undefined;
  }

  private show(change: Partial<EnhancerState>): void {
    this.state.update((state) => ({ ...state, ...change }));
  }

  private forget(id: string): void {
    this.show({ waiting: this.state.get().waiting.filter((other) => other.id !== id) });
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

  private async deliver(id: string, request?: Request): Promise<void> {
    const { editor } = this;
    const result = await this.ended(id);
    await afterComposition(editor);
    const range = request?.place.unref();
    if (request) this.show({ isBusy: false, mark: undefined });
    if (!result || !this.isOpen) return;
    if (result.text !== null && range && passageOf(editor, range) === request?.input.passage) {
      catchUpSelection(editor);
      this.placed(id, replacePassage(editor, range, result.text));
    } else this.show({ waiting: [result, ...this.state.get().waiting.filter((other) => other.id !== id)] });
  }

  private placed(id: string, places: RangeRef[]): void {
    this.forget(id);
    this.show({ mark: { phase: 'shown', places } });
    const next = (mark: Mark | undefined): void => {
      if (this.state.get().mark?.places === places) this.show({ mark });
    };
    setTimeout(() => next({ phase: 'fading', places }), highlightMs);
    setTimeout(() => {
      next(undefined);
      for (const place of places) place.unref();
    }, highlightMs + fadeMs);
    // Only once the server has the new text, or it would not be offered again after a crash.
    this.autosave.changed();
    void this.autosave.save().then((saved) => saved && this.dismiss(id));
  }
}
