import { expandMacros } from '../../characters/cards/macros.ts';
import { tokenWeight } from '../../tokens.ts';
import { splitNarration } from '../narration.ts';
import { namesOf } from '../speakers.ts';
import { LoopWatch } from './loops.ts';
import type { Ending, Shaper } from './shaper.ts';

export interface Names {
  own: string;
  user: string;
  /** Everyone else in the scene. */
  others: string[];
  /** The people that a narrator speaks for. Their lines stay, with their names. */
  voiced?: string[];
}

const ownStandIns = ['assistant', '{{char}}', '<bot>'];
const userStandIns = [
  'you',
  'user',
  'human',
  '{{user}}',
  '<user>',
  'instruction',
  '사용자',
  '유저',
  '당신',
  'ユーザー',
  'あなた',
  '用户',
  '用戶',
  '使用者',
  '你',
];
const label = /^([^:：\n]{1,60})[:：](?:\*\*|__)? ?/;
/** Past this length, a sentence is shown as it comes. */
const longestHeld = 200;

const closers = String.raw`["”’'」』)）*_]*`;
const spacedStop = new RegExp(String.raw`(?<!\b(?:Mr|Mrs|Ms|Dr|St|Prof|vs))[.!?…~]${closers}$`);
const fullWidthStop = new RegExp(`[。！？]${closers}$`);
const pairs = ['“”', '「」', '『』'];

/** A name as it stands in a label, without emphasis, brackets or a stage direction. */
function bare(text: string): string {
  return text.replace(/[(（][^)）]*[)）]?|[*_[\]【】#\s]/g, '').toLowerCase();
}

const count = (text: string, mark: string): number => text.split(mark).length - 1;

/** What a text that breaks off leaves open. */
function closing(text: string): string {
  const quotes = pairs.flatMap(([open = '', close = '']) =>
    count(text, open) > count(text, close) ? [close] : [],
  );
  const isNarrating = splitNarration(text, true).at(-1)?.isNarration && !text.endsWith('*');
  return `${quotes.join('')}${count(text, '"') % 2 === 1 ? '"' : ''}${isNarrating ? '*' : ''}`;
}

/**
 * A character's turn in a chat. Its first sentence is shown as it comes. Each later one waits for its end, so that
 * a reply that is cut off, or begins to loop, can stop at a whole sentence with nothing to take back.
 */
export class Speech implements Shaper {
  text = '';
  ended: Shaper['ended'];
  private readonly own: string[];
  private readonly others: string[];
  private readonly loops = new LoopWatch(40);
  /** The finished sentences that have been shown. */
  private said = '';
  /** Finished sentences that repeat earlier ones, which may yet turn out to be a loop. */
  private repeats = '';
  /** The one being written, with the white space before it. */
  private sentence = '';

  constructor(
    private readonly names: Names,
    private tokensLeft = Infinity,
  ) {
    const voiced = (names.voiced ?? []).flatMap(namesOf).map(bare);
    this.own = [...namesOf(names.own), ...ownStandIns].map(bare).filter((name) => !voiced.includes(name));
    this.others = [...[names.user, ...names.others].flatMap(namesOf), ...userStandIns]
      .map(bare)
      .filter((name) => name && !this.own.includes(name) && !voiced.includes(name));
  }

  push(character: string): void {
    if (this.endsSentence(character)) this.finishSentence();
    this.sentence += character;
    this.tokensLeft -= tokenWeight(character);
    if (/[:：]/.test(character) && this.others.includes(this.labelled())) {
      this.text = this.said += this.repeats;
      this.ended = 'overstepped';
    } else if (this.loops.push(character) || this.tokensLeft < 0) this.ended = 'overran';
    else if (this.said === '' || this.text !== this.said || this.sentence.length > longestHeld)
      this.showSoFar();
  }

  end(ending: Ending): void {
    if (this.ended === 'overstepped') return;
    const isWhole = spacedStop.test(this.sentence) || fullWidthStop.test(this.sentence);
    if (ending !== 'cut' && !this.ended) {
      this.text = this.said + this.repeats + this.shaped(this.sentence);
      return;
    }
    if (isWhole && !this.ended) this.finishSentence();
    else if (this.text !== this.said) this.text += '…';
    this.text += closing(this.text);
  }

  private labelled(): string {
    return bare(label.exec(this.sentence.trimStart())?.[1] ?? '');
  }

  private endsSentence(next: string): boolean {
    const { sentence } = this;
    const tail = sentence.slice(-12);
    if (next === '\n') return sentence.trim() !== '';
    // Narration that closes a sentence needs no full stop: *웃는다* 민준: 응
    if (/\s/.test(next) && /^\s*\*[^*]+\*$/.test(sentence)) return true;
    if (/\s/.test(next)) return spacedStop.test(tail) || fullWidthStop.test(tail);
    if (!fullWidthStop.test(tail)) return false;
    // With no space between sentences, an asterisk belongs to this one only if it closes narration.
    if (next === '*') return count(this.said + this.repeats + sentence, '*') % 2 === 0;
    return !fullWidthStop.test(tail + next);
  }

  /** Without the character's own name in front, and with macros expanded. */
  private shaped(sentence: string): string {
    const words = sentence.trimStart();
    const [prefix = '', name = ''] = label.exec(words) ?? [];
    const spoken = (this.own.includes(bare(name)) && prefix ? words.slice(prefix.length) : words).trim();
    const gap = this.said === '' || spoken === '' ? '' : sentence.slice(0, sentence.length - words.length);
    return gap + expandMacros(spoken, { char: this.names.own, user: this.names.user });
  }

  private finishSentence(): void {
    const { sentence } = this;
    this.repeats += this.shaped(sentence);
    this.sentence = '';
    if (this.text !== this.said || this.said === '' || !this.loops.isRepeat(sentence)) {
      this.text = this.said += this.repeats;
      this.repeats = '';
    }
  }

  /** Holds back what may yet become a label or a macro. */
  private showSoFar(): void {
    const words = this.sentence.trimStart();
    const start = bare(words.slice(0, 64).replace(/[:：]/, ''));
    if (words.length <= 64 && [...this.own, ...this.others].some((name) => name.startsWith(start))) return;
    const settled = this.shaped(this.sentence.replace(/[{<][^]*$/, ''));
    const whole = this.said + this.repeats + settled;
    if (settled && whole.startsWith(this.text) && !this.loops.isRepeat(this.sentence)) this.text = whole;
  }
}
