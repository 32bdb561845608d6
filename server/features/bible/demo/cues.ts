import { sentencesOf } from '#domain/bible/passages.ts';
import { bibleLimits } from '#domain/bible/entries.ts';

// The offline model understands nothing. It goes by these words, in the five languages.

const colours = [
  /검[은었다정]|까[만맸]|흑[발색]|\bblack\b|[黒黑]/iu,
  /푸[른르]|파[란랬]|\bblue\b|[青蓝藍]/iu,
  /붉[은었]|빨[간갰]|\bred\b|[赤红紅]/iu,
  /초록|녹색|\bgreen\b|[緑绿綠]/iu,
  /갈색|\bbrown\b|茶色|[棕褐]/iu,
  /금[발빛색]|\b(?:golden|blonde?)\b|金[色髪发髮]/iu,
  /은[발빛색]|회색|잿빛|\b(?:silver|gr[ae]y)\b|[銀银灰]/iu,
];

function oneOf(topic: RegExp, values: RegExp[]): (sentence: string) => string | undefined {
  return (sentence) => {
    const found = topic.test(sentence) ? values.filter((value) => value.test(sentence)) : [];
    return found.length === 1 ? found[0]?.source : undefined;
  };
}

const age =
  /(\d+|(?:열|스[물무]|서른|마흔|쉰|예순|일흔)[가-힣]{0,2}|[一二三四五六七八九十]+) ?(?:살|세[였이다]|[歳岁歲])|([\w-]+) years old/iu;

/** What a person has only one of, and the value that a sentence gives it. */
const traits = {
  eyes: oneOf(/눈동자|눈[은이을]|\beyes?\b|[瞳目眼]/iu, colours),
  hair: oneOf(/머리|[흑금은]발|\bhair\b|[髪髮]|[头金银黑]发/iu, colours),
  hand: oneOf(/손잡이|handed|利き|撇子/iu, [/왼손|left|左/iu, /오른손|right|右/iu]),
  age: (sentence: string) => age.exec(sentence)?.slice(1).join(''),
  life: oneOf(/./u, [
    /죽었다|숨을 거[뒀두]|세상을 떠났|\b(?:died|was dead|was killed)\b|死んだ|亡くなった|死了|去世/iu,
    /말했다|물었다|웃었다|들어왔다|걸어왔다|\b(?:said|asked|smiled|laughed|walked)\b|言った|笑った|入ってきた|[说說笑][道了着著]|走[进進]/iu,
  ]),
};
export type Trait = keyof typeof traits;

export function traitsIn(sentence: string): [Trait, string][] {
  return (Object.keys(traits) as Trait[]).flatMap((trait): [Trait, string][] => {
    const value = traits[trait](sentence);
    return value ? [[trait, value]] : [];
  });
}

export const death = /죽었다|숨을 거|세상을 떠났|died|dead|killed|死|亡くな|去世/iu;

const subject =
  /^([가-힣]{2,4}?)(?:은|는|이|가|의) |^(\p{Lu}\p{Ll}+)\b|^([\p{sc=Katakana}ー\p{sc=Han}]{1,6})[はがの]|^(\p{sc=Han}{2,3}?)(?:的|是|[说說笑走死]|今年|去世)/u;
const nobody =
  /^(?:그녀|그들|우리|저희|당신|그것|이것|사람|남자|여자|자신|누군|노인|아이|손님|[그이저][거건때]|The|An?|He|She|It|We|You|They|His|Her|My|Our|Their|Th(?:is|at|en|ere)|But|And|When|In|On|At|No|Someone|彼女?|[私僕俺]|[他她我你][们們]?)$/u;

/** The name that a sentence opens with. */
export function subjectOf(sentence: string): string | undefined {
  const name = subject.exec(sentence)?.slice(1).join('');
  return name && !nobody.test(name) ? name : undefined;
}

export const place =
  /[가-힣]*(?:서점|세탁소|학교|마을|궁전|등대|항구|카페|골목|펜션|시장|병원|우체국|도서관|센터|사무실|기상청)|(?<=\b(?:in|at|to) the )(?:\w+ )?(?:shop|school|village|castle|tower|forest|harbou?r|station|library|inn|lighthouse)\b|[\p{sc=Katakana}ー]*(?:[書书]店|[学學]校|[図图圖][書书][館馆]|[灯燈][台塔]|病院|[医醫]院|[车車]站|駅)/u;

export const opensThread =
  /비밀|약속|수수께끼|정체|사라[진졌]|\b(?:secret|promised?|mystery|vanished|missing)\b|秘密|約束|[謎谜]|消えた|[约約]定|失[踪蹤]/iu;
export const endsThread =
  /밝혀졌|풀렸|드러났|찾았|지켰|\b(?:revealed|solved|found|kept)\b|明らかに|解けた|見つ[かけ]|果たした|[揭解][开開]|找到|兑现|兌現/iu;

/** Those short enough to be quoted whole. */
export function quotableSentences(text: string): string[] {
  return sentencesOf(text)
    .map((sentence) => sentence.trim())
    .filter((sentence) => sentence.length > 3 && sentence.length <= bibleLimits.quote);
}
