const longestPeriod = 1000;
/** This much text that repeats what came before is a loop, however long its period and whatever it is made of. */
const longRepeat = 300;

/** Notices a model going round in circles, one character at a time. */
export class LoopWatch {
  /** How many of the last characters repeat earlier ones in their order. */
  repeated = 0;
  private readonly seen: string[] = [];
  /** For each period, how many characters in a row have equalled the one that far back. */
  private readonly runs = new Uint16Array(longestPeriod + 1);

  /** `shortest` is the least repetition that counts, so that laughter and a refrain do not. */
  constructor(private readonly shortest: number) {}

  /** Returns whether the text has become a loop. */
  push(character: string): boolean {
    const { seen, runs } = this;
    const next = /\s/.test(character) ? ' ' : character;
    if (next === ' ' && seen.at(-1) === ' ') return false;
    let isLoop = false;
    this.repeated = 0;
    for (let period = 1; period <= Math.min(seen.length, longestPeriod); period++) {
      const run = (runs[period] = seen[seen.length - period] === next ? (runs[period] ?? 0) + 1 : 0);
      if (run > this.repeated) this.repeated = run;
      if (run >= this.shortest && !isLoop)
        isLoop = run >= longRepeat || (run >= 2 * period && /\p{L}/u.test(seen.slice(-period).join('')));
    }
    seen.push(next);
    return isLoop;
  }

  /** Whether the text that has just ended says nothing new. */
  isRepeat(text: string): boolean {
    return this.repeated >= Array.from(text.trim().replace(/\s+/g, ' ')).length;
  }
}
