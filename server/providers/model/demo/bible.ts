import { indexTerms } from '#domain/base/search/lexemes.ts';
import { bibleLimits } from '#domain/bible/entries.ts';
import { sentencesOf } from '#domain/bible/passages.ts';
import { groupBy } from '#domain/group-by.ts';
import type { Localised } from '#domain/locale.ts';
import { fillTemplate } from '#domain/template.ts';
import { truncate } from '#domain/text.ts';
import type { About } from '../purposes.ts';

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
type Trait = keyof typeof traits;

function traitsIn(sentence: string): [Trait, string][] {
  return (Object.keys(traits) as Trait[]).flatMap((trait): [Trait, string][] => {
    const value = traits[trait](sentence);
    return value ? [[trait, value]] : [];
  });
}

const death = /죽었다|숨을 거|세상을 떠났|died|dead|killed|死|亡くな|去世/iu;

const subject =
  /^([가-힣]{2,4}?)(?:은|는|이|가|의) |^(\p{Lu}\p{Ll}+)\b|^([\p{sc=Katakana}ー\p{sc=Han}]{1,6})[はがの]|^(\p{sc=Han}{2,3}?)(?:的|是|[说說笑走死]|今年|去世)/u;
const nobody =
  /^(?:그녀|그들|우리|저희|당신|그것|이것|사람|남자|여자|자신|누군|노인|아이|손님|[그이저][거건때]|The|An?|He|She|It|We|You|They|His|Her|My|Our|Their|Th(?:is|at|en|ere)|But|And|When|In|On|At|No|Someone|彼女?|[私僕俺]|[他她我你][们們]?)$/u;

/** The name that a sentence opens with. */
function subjectOf(sentence: string): string | undefined {
  const name = subject.exec(sentence)?.slice(1).join('');
  return name && !nobody.test(name) ? name : undefined;
}

const place =
  /[가-힣]*(?:서점|세탁소|학교|마을|궁전|등대|항구|카페|골목|펜션|시장|병원|우체국|도서관|센터|사무실|기상청)|(?<=\b(?:in|at|to) the )(?:\w+ )?(?:shop|school|village|castle|tower|forest|harbou?r|station|library|inn|lighthouse)\b|[\p{sc=Katakana}ー]*(?:[書书]店|[学學]校|[図图圖][書书][館馆]|[灯燈][台塔]|病院|[医醫]院|[车車]站|駅)/u;

const opensThread =
  /비밀|약속|수수께끼|정체|사라[진졌]|\b(?:secret|promised?|mystery|vanished|missing)\b|秘密|約束|[謎谜]|消えた|[约約]定|失[踪蹤]/iu;
const endsThread =
  /밝혀졌|풀렸|드러났|찾았|지켰|\b(?:revealed|solved|found|kept)\b|明らかに|解けた|見つ[かけ]|果たした|[揭解][开開]|找到|兑现|兌現/iu;

/** Those short enough to be quoted whole. */
function quotableSentences(text: string): string[] {
  return sentencesOf(text)
    .map((sentence) => sentence.trim())
    .filter((sentence) => sentence.length > 3 && sentence.length <= bibleLimits.quote);
}

type Fact = Record<'name' | 'text' | 'quote', string>;
type Entries = { summary: string } & Record<'characters' | 'places' | 'threads', Fact[]>;

const mostOfAKind = 5;
const sharedTerms = 2;

function factOf(name: string, sentences: string[]): Fact {
  return { name: truncate(name, 30), text: truncate(sentences.join(' '), 250), quote: sentences[0] ?? '' };
}

function isLasting(sentence: string): boolean {
  return death.test(sentence) || traitsIn(sentence).some(([trait]) => trait !== 'life');
}

/** In 십이월의 오후, the word that opens the sentence is not the one who acts. */
function isActing(sentence: string): boolean {
  return traitsIn(sentence).length > 0 && !/^\S+의 /u.test(sentence);
}

/** The offline model cannot reword, so its entries are the episode's own sentences. */
export function demoEntries({ text, knownNames }: About['bible-update']): Entries {
  const all = quotableSentences(text);
  const told = all.filter((sentence) => !/^["“「『'‘]|["”」』]$/u.test(sentence));
  const people = told
    .filter((sentence) => isLasting(sentence) || isActing(sentence))
    .flatMap((sentence) => subjectOf(sentence) ?? []);
  const characters = [...new Set([...knownNames, ...people])].flatMap((name) => {
    const about = told.filter((sentence) => sentence.includes(name));
    const lasting = about.filter((sentence) => sentence.startsWith(name) && isLasting(sentence));
    return about.length > 0 ? [factOf(name, [...new Set([...lasting, ...about.slice(-1)])])] : [];
  });
  const places = groupBy(told, (sentence) => place.exec(sentence)?.[0] ?? '');
  const threads = told.filter((sentence) => opensThread.test(sentence) && !endsThread.test(sentence));
  const outline = new Set([told[0], told[Math.floor(told.length / 2)], told.at(-1)]);
  return {
    summary: truncate([...outline].join(' ').trim() || text, 400),
    characters: characters.slice(0, mostOfAKind),
    places: [...places]
      .filter(([name]) => name)
      .slice(0, mostOfAKind)
      .map(([name, sentences]) => factOf(name, sentences.slice(0, 1))),
    threads: threads.slice(0, 2).map((sentence) => factOf(sentence.replace(/[.。]$/u, ''), [sentence])),
  };
}

/** Counts the words of `text` that a sentence shares, leaving out the shortest. */
export function overlapWith(text: string): (sentence: string) => number {
  const terms = new Set(indexTerms(text).filter((term) => term.length > (/^[a-z]/.test(term) ? 3 : 1)));
  return (sentence) => indexTerms(sentence).filter((term) => terms.has(term)).length;
}

export function demoResolved({ text, open }: About['bible-threads']): { thread: number; quote: string }[] {
  const endings = quotableSentences(text).filter((sentence) => endsThread.test(sentence));
  const resolved = open.flatMap((thread, index) => {
    const overlap = overlapWith(thread.text);
    const quote = endings.find((ending) => overlap(ending) >= sharedTerms);
    return quote ? [{ thread: index + 1, quote }] : [];
  });
  return resolved.slice(0, mostOfAKind);
}

// prettier-ignore
const explanations: Localised<Record<Trait, string>> = {
  ko: { eyes: '{name}의 눈 색이 앞과 달라요.', hair: '{name}의 머리 색이 앞과 달라요.', hand: '{name:이/가} 주로 쓰는 손이 앞과 달라요.', age: '{name}의 나이가 앞과 달라요.', life: '{name:은/는} 앞에서 이미 죽었어요.' },
  en: { eyes: '{name} had eyes of another colour.', hair: '{name} had hair of another colour.', hand: '{name} used the other hand.', age: '{name} was of another age.', life: '{name} has already died.' },
  ja: { eyes: '{name}の瞳の色が以前と違います。', hair: '{name}の髪の色が以前と違います。', hand: '{name}の利き手が以前と違います。', age: '{name}の年齢が以前と違います。', life: '{name}はすでに亡くなっています。' },
  'zh-CN': { eyes: '{name}眼睛的颜色与前文不同。', hair: '{name}的发色与前文不同。', hand: '{name}的惯用手与前文不同。', age: '{name}的年龄与前文不同。', life: '{name}在前文已经去世。' },
  'zh-TW': { eyes: '{name}眼睛的顏色與前文不同。', hair: '{name}的髮色與前文不同。', hand: '{name}的慣用手與前文不同。', age: '{name}的年齡與前文不同。', life: '{name}在前文已經過世。' },
};

const mostReported = 20;

/** Finds a person whose eyes, hair, hand or age differ from the latest note on them, or who acts after dying. */
export function demoContradictions({ draft, notes, locale }: About['continuity-check']): object[] {
  const established = new Map<string, { value: string; note: number; noteQuote: string }>();
  for (const [index, note] of notes.entries()) {
    for (const noteQuote of quotableSentences(note.text)) {
      const isOwn = note.kind === 'character' && !note.quote;
      const name = isOwn ? note.name : subjectOf(noteQuote);
      for (const [trait, value] of name ? traitsIn(noteQuote) : [])
        if (trait !== 'life' || death.test(noteQuote))
          established.set(`${name} ${trait}`, { value, note: index + 1, noteQuote });
    }
  }
  const found = quotableSentences(draft).flatMap((draftQuote) => {
    const name = subjectOf(draftQuote) ?? '';
    return traitsIn(draftQuote).flatMap(([trait, value]) => {
      const earlier = established.get(`${name} ${trait}`);
      if (!earlier || earlier.value === value) return [];
      const explanation = fillTemplate(explanations[locale][trait], { name });
      return [{ draftQuote, note: earlier.note, noteQuote: earlier.noteQuote, explanation }];
    });
  });
  return found.slice(0, mostReported);
}
