// Where words and sentences begin and end.

/** Each piece keeps its closing mark, so that joining them gives the text back. */
export function sentences(text: string): string[] {
  return text.split(/(?<=[.!?] |[。！？\n])/u);
}

const sentenceReach = 300;

/** The rest of the sentence on each side of a phrase. */
export function around(text: string, start: number, end: number): { before: string; after: string } {
  const before = sentences(`${text.slice(Math.max(0, start - sentenceReach), start)}.`).at(-1) ?? '';
  const [after = ''] = sentences(text.slice(end, end + sentenceReach));
  return { before: before.slice(0, -1), after: after.trimEnd() };
}

/** People leave out the space after a particle, an ending, a pronoun or an adverb: 나랑키스, 내애인, 진짜자해. */
const koreanStart =
  /(?:^|[^가-힣]|[가-힣][랑의를을는은한운쁜던고]|첫|에게|한테|완전|옛날|에서|너무|진짜|정말|그냥|계속|자꾸|맨날|매일|같이|우리|몰래|요즘|오늘|어제|다시|제발|빨리|이제|지금|비밀|(?:^|[^가-힣])(?:[내제네니나난너넌또더좀그옛전현구새왜확막]|[나너저][도와만]|[내네니제]가))$/;

/** The end of a word, or the start of a particle, the copula, or a verb that nouns take. */
const koreanEnding =
  /^(?:$|[^가-힣]|[이가은는을를의에와과도만로랑들인일임입였예야요라다하해했한할함합되된될돼됐받당중적좀뿐나든며죠지]|으로|처럼|보다|부터|까지|조차|마저|밖에|께|끼리|삼|같|없|있|시[키켜켰]|스[러럽])/;

const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });
const wordReach = 12;

/** Chinese and Japanese have no spaces, so a dictionary says where their words meet. */
function wordsMeetAt(text: string, index: number): boolean {
  const from = Math.max(0, index - wordReach);
  const word = segmenter.segment(text.slice(from, index + wordReach)).containing(index - from);
  return word === undefined || word.index === index - from;
}

export function isWordEdge(text: string, index: number, edge: 'start' | 'end', isKorean: boolean): boolean {
  if (!isKorean) return wordsMeetAt(text, index);
  return edge === 'start'
    ? koreanStart.test(text.slice(Math.max(0, index - 3), index))
    : koreanEnding.test(text.slice(index, index + 2));
}
