/** Text that a model is writing in this process, which listeners read straight from memory. */
export class TextStream {
  text = '';
  ended = false;
  private readonly waiting = new Set<() => void>();

  append(delta: string): void {
    this.text += delta;
    this.wake();
  }

  end(): void {
    this.ended = true;
    this.wake();
  }

  /** Yields what follows `offset` as it arrives, until the stream ends or the signal fires. */
  async *read(offset: number, signal: AbortSignal): AsyncGenerator<string> {
    let resume = (): void => undefined;
    const listener = (): void => resume();
    this.waiting.add(listener);
    signal.addEventListener('abort', listener);
    try {
      while (!signal.aborted) {
        if (this.text.length > offset) {
          const unread = this.text.slice(offset);
          offset += unread.length;
          yield unread;
        } else if (this.ended) return;
        else await new Promise<void>((resolve) => (resume = resolve));
      }
    } finally {
      this.waiting.delete(listener);
      signal.removeEventListener('abort', listener);
    }
  }

  private wake(): void {
    for (const listener of this.waiting) listener();
  }
}

/** The streams being written here, by the id of the row that they will fill. */
export type TextStreams = Map<string, TextStream>;
