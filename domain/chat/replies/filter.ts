import { MarkupReader } from './markup.ts';
import { Prose, type ProseOptions } from './prose.ts';
import type { Ending, Shaper } from './shaper.ts';
import { Speech, type Names } from './speech.ts';

/** What the model was asked to write. A provider's own limit leaves room for reasoning, so `maxTokens` is kept here. */
export type Shape = { speech: Names; maxTokens?: number } | { prose: ProseOptions };

/**
 * Turns a model's stream into the text that people get. It reads one character at a time, so where the stream was
 * cut makes no difference, and it releases only what will stay.
 */
export class ReplyFilter {
  private readonly markup = new MarkupReader();
  private shaper: Shaper;
  private restarts = 0;
  private released = '';
  /** The first half of a surrogate pair that a chunk ended with. */
  private half = '';

  constructor(
    private readonly shape: Shape,
    /** The model is known to begin inside its reasoning, so nothing is released until that closes. */
    private readonly expectsReasoning = false,
  ) {
    this.shaper = this.newShaper();
  }

  /** The rest of the stream is not wanted. */
  get isOver(): boolean {
    return this.markup.isOver || (this.shaper.ended !== undefined && !this.isWaiting);
  }

  /** Its reasoning had a closing tag alone. */
  get beganInReasoning(): boolean {
    return this.restarts > 0;
  }

  /** Returns the text that can be shown now. */
  push(chunk: string): string {
    const whole = this.half + chunk;
    this.half = /[\ud800-\udbff]$/.exec(whole)?.[0] ?? '';
    for (const character of whole.slice(0, whole.length - this.half.length)) {
      if (this.isOver) break;
      if (character === '\r' || character === '\0') continue;
      const text = this.markup.push(character);
      if (this.markup.restarts > this.restarts)
        [this.shaper, this.restarts] = [this.newShaper(), this.markup.restarts];
      this.feed(text);
    }
    return this.isWaiting ? '' : this.release();
  }

  /** Returns the whole text, and the last piece of it to show. */
  end(ending: Ending): { text: string; rest: string; cutShort: boolean } {
    // Whoever stops a reply before seeing any of it gets none, and pays nothing.
    if (ending === 'stopped' && this.released === '') return { text: '', rest: '', cutShort: false };
    const isCut = ending === 'cut' && !this.markup.isOver && this.shaper.ended !== 'overstepped';
    if (isCut && this.isWaiting) return { text: '', rest: '', cutShort: true };
    this.feed(this.markup.end());
    this.shaper.end(isCut ? 'cut' : ending === 'cut' ? 'complete' : ending);
    return {
      text: this.shaper.text,
      rest: this.release(),
      cutShort: isCut || this.shaper.ended === 'overran',
    };
  }

  private get isWaiting(): boolean {
    return this.expectsReasoning && !this.beganInReasoning;
  }

  private newShaper(): Shaper {
    return 'speech' in this.shape
      ? new Speech(this.shape.speech, this.shape.maxTokens)
      : new Prose(this.shape.prose);
  }

  private feed(text: string): void {
    for (const character of text) if (!this.shaper.ended) this.shaper.push(character);
  }

  private release(): string {
    const { text } = this.shaper;
    if (text.length <= this.released.length || (this.beganInReasoning && !text.startsWith(this.released)))
      return '';
    const rest = text.slice(this.released.length);
    this.released = text;
    return rest;
  }
}
