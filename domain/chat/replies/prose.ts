import { LoopWatch } from './loops.ts';
import { isPreamble, isSignOff } from './remarks.ts';
import { wholeSentences, type Ending, type Shaper } from './shaper.ts';

export interface ProseOptions {
  /** It was asked to begin with a title, which is given as a first line of `# ` and the title. */
  titled?: boolean;
  /** The author's text that it rewrites. Marks and remarks that this has are the author's, and stay. */
  source?: string;
}

const sceneBreak = '◆ ◆ ◆';

const isRule = (line: string): boolean => /^(?:[-*_=─—] *){3,}$/.test(line);
const fence = /^(?:```|~~~)\w*$/;
const heading = /^(?:#{1,6} *|\**(?:제목|title|タイトル|[标標][题題])\** *[:：]\** *)(.+)$/i;
const boldLine = /^\*\*([^*]{1,60})\*\*$/;
const emphasis =
  /(?<![\dA-Za-z*])(\*{1,3})(?=[^\s*])(.*?[^\s*])\1(?![\d*])|(?<![\p{L}\d_])(_{1,3})(?=[^\s_])(.*?[^\s_])\3(?![\dA-Za-z_])|(`)([^`]+)`/gu;
/** A title is looked for in this many lines. Whatever comes before it is the model talking. */
const openingLines = 3;

function withoutMarks(line: string): string {
  const text = line.replace(/^(?:#{1,6} +|(?:> )+)|(?<= )#+$/g, '');
  const unmarked = text.replace(emphasis, '$2$4$6');
  return unmarked === text ? text.trim() : withoutMarks(unmarked);
}

/** A story's text, shown a paragraph at a time, without the model's remarks to the author and without Markdown. */
export class Prose implements Shaper {
  text = '';
  ended: Shaper['ended'];
  private readonly loops = new LoopWatch(120);
  private line = '';
  /** The first lines, until it is known whether a title follows them. */
  private opening: string[] | undefined = [];
  /** Lines that count only if more of the story follows: a rule, a sign-off, a repeat. */
  private waiting: { line: string; isRepeat: boolean }[] = [];
  private hasBody = false;

  constructor(private readonly options: ProseOptions) {}

  push(character: string): void {
    if (character === '\n') this.finishLine();
    else this.line += character;
    if (this.loops.push(character)) this.ended = 'overran';
  }

  end(ending: Ending): void {
    const isCut = ending === 'cut' || this.ended !== undefined;
    // The paragraph that was cut is dropped, or only its sentence when there is no other paragraph.
    const hasOther = this.hasBody || (this.opening?.length ?? 0) > 0;
    if (isCut)
      this.line = hasOther
        ? ''
        : wholeSentences(this.line.slice(0, this.line.length - (this.ended ? this.loops.repeated : 0)));
    this.finishLine();
    this.begin();
    if (!isCut) for (const { line } of this.waiting.filter(({ isRepeat }) => isRepeat)) this.show(line);
  }

  private isAuthors(test: (line: string) => boolean): boolean {
    return (this.options.source ?? '').split('\n').some((line) => test(line.trim()));
  }

  private finishLine(): void {
    const [line, isRepeat] = [this.line.trim(), this.loops.isRepeat(this.line)];
    this.line = '';
    if (line === '' || fence.test(line)) return;
    if (!this.opening) return this.add(line, isRepeat);
    const title =
      this.options.titled &&
      (heading.exec(line) ?? (this.opening.length === 0 ? boldLine.exec(line) : null))?.[1];
    if (title) {
      this.opening = undefined;
      this.text = `# ${withoutMarks(title)}`;
    } else if (
      this.opening.length > 0 ||
      ![isPreamble, isRule].some((is) => is(line) && !this.isAuthors(is))
    ) {
      this.opening.push(line);
      // A line of dialogue or a long one is the story itself.
      if (
        !this.options.titled ||
        this.opening.length >= openingLines ||
        line.length > 200 ||
        /^["“「『]/.test(line)
      )
        this.begin();
    }
  }

  private begin(): void {
    const lines = this.opening ?? [];
    this.opening = undefined;
    for (const line of lines) this.add(line, false);
  }

  private add(line: string, isRepeat: boolean): void {
    const keepsMarks = this.isAuthors((own) => withoutMarks(own) !== own || isRule(own));
    const isBreak = isRule(line) && !keepsMarks;
    const plain = keepsMarks ? line : isBreak ? sceneBreak : withoutMarks(line);
    const isRemark = isSignOff(plain) && !this.isAuthors(isSignOff);
    if (isBreak && !this.hasBody) return;
    this.waiting.push({ line: plain, isRepeat: isRepeat && !isBreak && !isRemark });
    if (isBreak || isRemark || isRepeat) return;
    for (const waited of this.waiting.splice(0)) this.show(waited.line);
  }

  private show(line: string): void {
    this.text += this.text ? `\n${line}` : line;
    this.hasBody = true;
  }
}
