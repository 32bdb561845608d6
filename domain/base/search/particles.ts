const particle =
  '이|가|은|는|을|를|의|에|에서|에게|에게서|에다|에다가|엔|에선|에겐|께|께서|한테|한테서|한텐|더러|' +
  '으?로(?:서|써)?|으?론|와|과|이?랑|하고|도|만|뿐|까지|부터|마다|마저|조차|밖에|처럼|같이|보다|만큼|대로|' +
  '이?나|이?나마|이?든지?|이?라도|이?야말로|쯤|끼리|요';
const copulaEnding =
  '다|야|고|며|지|죠|지만|네|네요|니|냐|니까|면|자|여|란|라|라고|라는|라서|라면|라니|래|잖아|구나|군|군요|거든|던';
const copula =
  `이?(?:${copulaEnding})요?|이에요|예요|입니다|입니까|(?:이었|였)[가-힣]{1,4}|` +
  '인|인데요?|인가요?|인지|인걸|일까요?|일지|일수록|임';

/** What can follow a noun within one word: 님 or 들, the 이 of a familiar name, particles, and the copula. */
const tailPattern = new RegExp(`^(?:님|씨)?들?(?:아|이?(?:${particle}){0,3}(?:${copula})?)$`);
const longestTail = 8;

// Many particles have one form after a vowel and another after a consonant, which tells 사과 from 사 + 과.
const needsConsonant = /^(?:[은을과으아]|이(?:$|[가는를도의에한랑나만]))/;
const needsVowel = /^(?:[는를가와랑야예였나라란래다고며지죠니냐면자여든던잖구군거]|[로론])/;
const rieul = 8;

function agrees(noun: string, tail: string): boolean {
  const syllable = noun.charCodeAt(noun.length - 1) - 0xac00;
  // The sound of a Latin letter or a digit is unknown, so either form may follow it.
  if (!(syllable >= 0 && syllable < 11172)) return true;
  const final = syllable % 28;
  if (final === 0) return !needsConsonant.test(tail);
  return !needsVowel.test(tail) || (final === rieul && /^[로론]/.test(tail));
}

/** Whether `noun + tail` is still that noun: 서울 + 에서 is, and 검 + 사 is not. */
export function isNounTail(noun: string, tail: string): boolean {
  return tail.length <= longestTail && tailPattern.test(tail) && agrees(noun, tail);
}

/** The shortest noun, of at least `shortest` syllables, that a Korean word may be a form of. */
export function nounOf(word: string, shortest: number): string {
  for (let end = Math.max(shortest, word.length - longestTail); end < word.length; end++) {
    if (isNounTail(word.slice(0, end), word.slice(end))) return word.slice(0, end);
  }
  return word;
}
