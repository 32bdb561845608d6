import { isNounTail } from '#domain/base/search/particles.ts';
import { toHiragana } from '#domain/base/search/words.ts';

/** Whether a text that has been through `fold` holds one word, in any of its forms. */
export type Mention = (folded: string) => boolean;

/** Tries each place where the word stands, with a little of what is on either side. */
function around(word: string, fits: (before: string, after: string) => boolean): Mention {
  return (text) => {
    for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
      const end = at + word.length;
      if (fits(text.slice(Math.max(0, at - 2), at), text.slice(end, end + 16))) return true;
    }
    return false;
  };
}

/** Beyond the particles: reported speech, pet names, what is named after a place, and the verb 하다. */
const looseTail =
  /^(?:이?(?:[라랬란래랑였었네짱쨩냥]|한테|인[가거걸데줄])|에|보고|사람|출신|여행|[하해했한할합]|[시역행쪽군구동점](?:$|[이가은는을를에으로까도]))/;

/** 나비가, 나비라며 and 부산역 count. 나비넥타이 and 부산물 do not. */
export function koreanMention(noun: string): Mention {
  return around(noun, (before, after) => {
    if (/[가-힣]$/.test(before) && !/(?:우리|울|내|네|그)$/.test(before)) return false;
    const tail = /^[가-힣]*/.exec(after)?.[0] ?? '';
    return isNounTail(noun, tail) || (noun.length > 1 && looseTail.test(tail));
  });
}

/** A whole word. A name takes only a plural, and any other word its endings. */
export function spacedMention(word: string, isName: boolean): Mention {
  const stem = isName ? word : word.replace(/(?<=.{3})(?:ies|ing|es|ed|(?<!s)s|e|y)$/, '');
  const ending = isName ? /^s?$/ : /^(?:e?s|e|y|ies|([a-z])?(?:ed|ing))?$/;
  return around(stem, (before, after) => {
    const rest = /^[a-zα-ωа-я]*/.exec(after)?.[0] ?? '';
    const [whole, doubled] = ending.exec(rest) ?? [];
    return !/[a-zα-ωа-я]$/.test(before) && whole !== undefined && (!doubled || stem.endsWith(doubled));
  });
}

/** Kana in either script, but not inside a longer word: タマ is not in タマネギ, nor もち in もちろん. */
export function unspacedMention(word: string): Mention {
  if (!/^[ぁ-んァ-ヶー]+$/.test(word)) return (text) => text.includes(word);
  const hiragana = toHiragana(word);
  const katakana = hiragana.replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60));
  const forms = [
    around(katakana, (before, after) => !/[ァ-ヶ]$/.test(before) && !/^[ァ-ヶ]/.test(after)),
    around(hiragana, (_, after) =>
      /^(?:$|[^ぁ-ん]|[はがをにのともへだでっねよかな]|ちゃん|くん|さん)/.test(after),
    ),
  ];
  return (text) => forms.some((form) => form(text));
}

const sameUnits = ['살세歳才岁歲', '일日号號'];

/** A long number however it is spaced. A short one with its unit, since 3 by itself could be anything. */
export function numberMention(digits: string, unit: string): Mention {
  const units = sameUnits.find((group) => unit && group.includes(unit)) ?? unit;
  const counted = /^[a-z]/.test(unit) ? `[ -]?${unit.replace(/s$/, '')}` : ` ?[${units}]`;
  const alone = String.raw`(?:st|nd|rd|th)?(?:\s*(?:$|[.,!?。、])| (?:is|and|now|already)\b|이[야에라네]|[です了])`;
  const following = [unit && counted, (!unit || (digits.length > 1 && /^[a-z]/.test(unit))) && alone];
  const pattern =
    digits.length > 2
      ? new RegExp(String.raw`(?<!\d)${[...digits].join('[-,. ]?')}(?!\d)`)
      : new RegExp(String.raw`(?<!\d[.,:]?)${digits}(?![.,:]?\d)(?:${following.filter(Boolean).join('|')})`);
  return (text) => pattern.test(text);
}
