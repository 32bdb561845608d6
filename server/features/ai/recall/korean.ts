import { nounOf } from '#domain/base/search/particles.ts';

// A syllable is an initial, a vowel and a final. These are the orders that Unicode gives the last two.
const vowels = 'ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ';
const finals = ' ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ';
const none = ' ';

const lastCode = (text: string): number => text.charCodeAt(text.length - 1) - 0xac00;
const finalOf = (text: string): string => finals.charAt(lastCode(text) % 28);
const vowelOf = (text: string): string => vowels.charAt(Math.floor(lastCode(text) / 28) % 21);

/** The text with another final, and perhaps another vowel, in its last syllable. */
function respell(text: string, final: string, vowel = vowelOf(text)): string {
  const initial = Math.floor(lastCode(text) / 588);
  const code = 0xac00 + initial * 588 + vowels.indexOf(vowel) * 28 + finals.indexOf(final);
  return text.slice(0, -1) + String.fromCharCode(code);
}

/** What may follow a statement's 다, mostly to report it: 간다고, 간대, 간댔지. */
const reported = '(?:다(?:[고는던며면니가지네]|는데|면서|니까|더[라니]|길래)?|[단대]|답니[다까]|댔[가-힣]*)';
/** Endings that start with ㄴ or 는: 간, 가는데. */
const describing = '(?:[데지가걸건게거]|지[도는]|가[봐보][가-힣]*)?';
const ending = (forms: string): RegExp => new RegExp(`^(?:${forms})요?$`);

/** Endings that join any stem as it is: 먹고, 가고. */
const plain = ending(
  `[고죠게네냐니자]|지[만도는]?|기(?:[로엔도만]|에는?)?|긴|길래|거든|거나|더(?:라[고구]?|니|군)|던${describing}|잖아|도록|구나|군|느라|는?${reported}|는${describing}|[냐자]고|습니[다까]|겠[가-힣]*`,
);
/** Endings that take 으 after a consonant: 먹으면, 가면. */
const linked = ending(
  '[며러]|면서?|려[고는던면]|니까|라[고는던]|랬[가-힣]*|세|셔서?|셨[가-힣]*|십니[다까]|시(?:[고는던면죠지]|는데|겠[가-힣]*)|신[다대댔][가-힣]*',
);
/** Endings that start with a final, which stands on 으 after a consonant: 간, 먹은. */
const afterFinal: Record<string, RegExp> = {
  ㄴ: ending(`${describing}|${reported}`),
  ㄹ: ending('|[게래까때]|수록|거[야예]'),
  ㅂ: ending('니[다까]|시다'),
};
/** What follows the 아/어 form, helping verbs included: 먹어서, 물려준. */
const afterInfinitive = ending(
  '[서도야]?|야[지겠돼][가-힣]*|(?:[줘줬준줄봐봤본볼놨놓뒀]|[주보][고는던지세셨시]|(?:버|드)[리려렸린릴림])[가-힣]*',
);

/** The stem's vowel for each vowel that has swallowed 아 or 어: 사, 서, 내, 마셔, 봐, 줘, 돼. */
const uncontracted: Record<string, string> = {
  ㅏ: 'ㅏ',
  ㅓ: 'ㅓ',
  ㅐ: 'ㅐ',
  ㅕ: 'ㅣ',
  ㅘ: 'ㅗ',
  ㅝ: 'ㅜ',
  ㅙ: 'ㅚ',
};

/** The stem behind an 아/어 form, or nothing if it cannot be one. */
function beforeInfinitive(form: string): string | undefined {
  if (finalOf(form) !== none) return undefined;
  const head = form.slice(0, -1);
  if (form.endsWith('해')) return `${head}하`;
  if (head && /[아어]$/.test(form)) return head;
  // 몰라 is from 모르, and 써 and 아파 have lost the ㅡ of 쓰 and 아프.
  if (head && /[라러]$/.test(form) && finalOf(head) === 'ㄹ') return `${respell(head, none)}르`;
  if (/[써꺼떠커]$|.[빠뻐파퍼]$/.test(form)) return respell(form, none, 'ㅡ');
  const vowel = uncontracted[vowelOf(form)];
  return vowel && respell(form, none, vowel);
}

/** The stem, if the word's ending can start at `tail` or in the last syllable of `head`. */
function stemAt(head: string, tail: string): string | undefined {
  const final = finalOf(head);
  const bare = respell(head, none);
  if (isPast(head)) return beforeInfinitive(bare);
  if (plain.test(tail) && final !== 'ㄴ') return head;
  if (afterFinal[final]?.test(tail)) return bare.replace(/(?<=.)으$/, '');
  if ((final === none || final === 'ㄹ') && linked.test(tail)) return head.replace(/(?<=.)으$/, '');
  return afterInfinitive.test(tail) ? beforeInfinitive(head) : undefined;
}

function isPast(head: string): boolean {
  return finalOf(head) === 'ㅆ' && !/[있겠]$/.test(head);
}

/** One spelling for the forms of an irregular stem: 사는 and 살고, 듣고 and 들어, 짓고 and 지어, 춥고 and 추워. */
function regular(stem: string): string {
  const head = stem.slice(0, -1);
  if (head && stem.endsWith('우') && finalOf(head) === none) return respell(head, 'ㅂ');
  return finalOf(stem) === 'ㄹ' || /[듣걷묻싣짓낫붓잇긋젓]$/.test(stem) ? respell(stem, none) : stem;
}

/** What a word may be. Without a dictionary, 가게 is both a shop and a form of "go". */
interface Reading {
  noun?: string;
  stem?: string;
}

/** Takes off a word's particles or ending by rule, and undoes contractions and irregular conjugations. */
export function readKorean(word: string): Reading {
  const noun = nounOf(word, /^.(?:[은을를]$|에|으로|이[었랑라]|까지|부터|마다)/.test(word) ? 1 : 2);
  for (let end = 1; end <= word.length; end++) {
    const head = word.slice(0, end);
    const stem = stemAt(head, word.slice(end));
    if (!stem) continue;
    // The ending would start inside a particle or the copula: 친구였어.
    if (noun.length < end && (noun.length > 1 || end > 2 || head.endsWith('를'))) break;
    if (/..[하되]$/.test(stem)) return { noun: stem.slice(0, -1) };
    const isSure = isPast(head) || (word.length - end >= 2 && noun.length > end);
    if (isSure) return { stem: regular(stem) };
    // Most words that merely end in a vowel, ㄴ or ㄹ are nouns, so these must end as longer stems commonly do.
    const isLikely =
      stem.length === 1 || end < word.length || /[하가나오보주우리기이히치지시르내프쁘]$/.test(stem);
    return isLikely ? { noun, stem: regular(stem) } : { noun };
  }
  return { noun };
}
