const longestPeriod = 1000;
/** This much text that repeats what came before is a loop, however long its period and whatever it is made of. */
const longRepeat = 300;
const space = 0x20;

/** Notices a model going round in circles, one character at a time. */
export class LoopWatch {
  /** How many of the last characters repeat earlier ones in their order. */
  repeated = 0;
  /** As code points, which cost the garbage collector nothing. */
  private readonly seen: number[] = [];
  /** For each place, that of the same character before it. Only those periods can go on repeating. */
  private readonly sameBefore: number[] = [];
  private readonly latest = new Map<number, number>();
  /** For each period, how many characters in a row have equalled the one that far back, and where that ended. */
  private readonly runs = new Uint16Array(longestPeriod + 1);
  private readonly runEnds = new Uint32Array(longestPeriod + 1);

  /** `shortest` is the least repetition that counts, so that laughter and a refrain do not. */
  constructor(private readonly shortest: number) {}

  /** Returns whether the text has become a loop. */
  push(character: string): boolean {
    const { seen, sameBefore, latest, runs, runEnds } = this;
    const next = /\s/.test(character) ? space : (character.codePointAt(0) ?? space);
    if (next === space && seen.at(-1) === space) return false;
    let isLoop = false;
    this.repeated = 0;
    const place = seen.length;
    sameBefore.push(latest.get(next) ?? -1);
    latest.set(next, place);
    const earliest = Math.max(0, place - longestPeriod);
    for (let same = sameBefore[place] ?? -1; same >= earliest; same = sameBefore[same] ?? -1) {
      const period = place - same;
      const run = (runs[period] = runEnds[period] === place - 1 ? (runs[period] ?? 0) + 1 : 1);
      runEnds[period] = place;
      if (run > this.repeated) this.repeated = run;
      if (run >= this.shortest && !isLoop)
        isLoop =
          run >= longRepeat ||
          (run >= 2 * period && /\p{L}/u.test(String.fromCodePoint(...seen.slice(-period))));
    }
    seen.push(next);
    return isLoop;
  }

  /** Whether the text that has just ended says nothing new. */
  isRepeat(text: string): boolean {
    return this.repeated >= Array.from(text.trim().replace(/\s+/g, ' ')).length;
  }
}
