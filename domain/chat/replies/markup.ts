const tags = [
  'think',
  'thinking',
  'thought',
  'thoughts',
  'reason',
  'reasoning',
  'reflection',
  'analysis',
  'scratchpad',
  'seed:think',
];

/** What opens a model's reasoning, and what closes it. */
const reasoning = new Map([
  ...tags.map((tag): [string, string] => [`<${tag}>`, `</${tag}>`]),
  ['[think]', '[/think]'],
  ['◁think▷', '◁/think▷'],
  ['<|begin_of_thought|>', '<|end_of_thought|>'],
  ['<|start_thinking|>', '<|end_thinking|>'],
  ['<|channel|>analysis', '<|channel|>final<|message|>'],
]);
const closers = new Set(reasoning.values());

/** These announce the model's own turn. They are skipped before it has said anything, and end it afterwards. */
const ownTurn = [
  '<s>',
  '<|assistant|>',
  '<｜assistant｜>',
  '<|im_start|>assistant',
  '<|start|>assistant',
  '<|start_header_id|>assistant<|end_header_id|>',
  '<|channel|>final<|message|>',
  '<|begin_of_solution|>',
  '<start_of_turn>model',
];
const turnEnds = [
  '</s>',
  '<eos>',
  '<end_of_turn>',
  '<start_of_turn>',
  '[inst]',
  '[/inst]',
  '<<sys>>',
  '[|endofturn|]',
];
const literals = [...reasoning.keys(), ...closers, ...ownTurn, ...turnEnds];
const anyToken = /^<[|｜][^<>\n]{1,40}[|｜]>/;
const tokenSoFar = /^<(?:[|｜][^<>\n]{0,41})?$/;

/** Takes reasoning and chat templates' tokens out of a model's output, one character at a time. */
export class MarkupReader {
  /** A template's token has ended the model's turn. */
  isOver = false;
  /** How often reasoning has closed without having opened, as when the template opens it. All before it was reasoning. */
  restarts = 0;
  private held = '';
  private closer: string | undefined;
  private hasSpoken = false;

  /** Returns what is now known to be text. */
  push(character: string): string {
    if (this.isOver) return '';
    this.held += character;
    return this.read(false);
  }

  /** Half a token at the very end is no text. */
  end(): string {
    return this.held.length > 2 && !this.held.startsWith('[') ? '' : this.read(true);
  }

  private read(isLast: boolean): string {
    let text = '';
    while (this.held && !this.isOver) {
      const start = this.held.toLowerCase();
      if (this.closer) {
        if (start === this.closer) [this.closer, this.held] = [undefined, ''];
        else if (this.closer.startsWith(start)) break;
        else this.held = this.held.slice(1);
        continue;
      }
      if (/^[<[◁]/.test(start)) {
        const mayGrow =
          tokenSoFar.test(start) || literals.some((known) => known !== start && known.startsWith(start));
        if (mayGrow && !isLast) break;
        const token =
          literals.find((known) => known === start) ??
          anyToken.exec(start)?.[0] ??
          turnEnds.find((known) => start.startsWith(known));
        if (token) {
          this.held = this.held.slice(token.length);
          this.meet(token);
          continue;
        }
      }
      const character = this.held.charAt(0);
      this.hasSpoken ||= character.trim() !== '';
      text += character;
      this.held = this.held.slice(1);
    }
    return text;
  }

  private meet(token: string): void {
    if (reasoning.has(token)) this.closer = reasoning.get(token);
    else if (ownTurn.includes(token) && !this.hasSpoken) return;
    else if (closers.has(token)) [this.restarts, this.hasSpoken] = [this.restarts + 1, false];
    else this.isOver = true;
  }
}

/** For an answer that is read whole, such as a structured one. */
export function withoutMarkup(output: string): string {
  const reader = new MarkupReader();
  let [text, restarts] = ['', 0];
  for (const character of output) {
    text += reader.push(character);
    if (reader.restarts > restarts) [text, restarts] = ['', reader.restarts];
  }
  return text + reader.end();
}
