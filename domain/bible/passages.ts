const passageLength = 400;

/** Each sentence with the marks and the white space that follow it, so that joining them gives the text back. */
export function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.!?]["'”’]? |[。！？][」』”]|[。！？](?![」』”])|\n)/u);
}

/** Runs of whole sentences, of up to 400 characters each. Only a longer sentence is cut. */
export function passagesOf(text: string): string[] {
  const piece = new RegExp(`.{1,${passageLength}}`, 'gsu');
  const passages: string[] = [];
  for (const sentence of sentencesOf(text).flatMap((whole) => whole.match(piece) ?? [])) {
    const last = passages.at(-1);
    if (last !== undefined && Array.from(last + sentence).length <= passageLength)
      passages[passages.length - 1] = last + sentence;
    else passages.push(sentence);
  }
  return passages.map((passage) => passage.trim()).filter(Boolean);
}
