const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });
const maxLength = 20;

export function wordsOf(message: string): string[] {
  return Array.from(segmenter.segment(message))
    .filter(({ isWordLike, segment }) => isWordLike && segment.length <= maxLength)
    .map(({ segment }) => segment);
}

export function longest(words: string[]): string | undefined {
  return words.toSorted((a, b) => b.length - a.length)[0];
}

const chineseFiller =
  /[我你妳他她的了是在吗嗎呢吧很不这這那什怎]|[今昨明]天|[觉覺]得|[现現]在|可以|知道|因[为為]|所以|一[个個下起]|[刚剛]/u;

export function chineseKeyword(message: string): string | undefined {
  return longest(
    wordsOf(message)
      .filter((word) => /^\p{Script=Han}{2,}$/u.test(word) && !chineseFiller.test(word))
      .toReversed(),
  );
}
