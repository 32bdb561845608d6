import { matchesKey } from '../base/search/keys.ts';
import { kanaGivenName, toHiragana } from '../base/search/words.ts';
import { groupLimits } from './limits.ts';

interface Speaker {
  id: string;
  name: string;
}

interface Floor {
  present: Speaker[];
  message: string;
  /** Whose message the user is replying to. */
  replyTo?: string | null;
  /** Who spoke lately, oldest first, with null for the user. */
  spoken: (string | null)[];
}

/** A character who has sat out this many turns speaks in the next. */
export const mostSilentTurns = 3;

const everyone =
  /다들|모두|여러분|얘들아|너희|\b(?:everyone|everybody|you all|all of you|you guys)\b|みんな|皆|大家|你[们們]/iu;

/** The full name, each of its words, and a given name that has no space before it: 김민수 answers to 민수, and 佐藤ゆき to ゆき. */
export function namesOf(name: string): string[] {
  const given = /^[가-힣]{3,4}$|^\p{Script=Han}{3,4}$/u.test(name) ? [name.slice(-2)] : [];
  const words = name
    .split(/[\s·・]+/)
    .filter((word) => word.length > 1 && !/^(?:the|of|mr|ms|dr)\.?$/i.test(word));
  const inKana = kanaGivenName.exec(name) ?? [];
  return [name, ...words, ...given, ...inKana];
}

const comparable = (text: string): string => toHiragana(text.toLowerCase());

/** 佐藤 in 佐藤ゆき or 佐藤花子. */
const japaneseSurname = /^\p{sc=Han}{2,}(?=[ぁ-ヶー]{2,}$)|^\p{sc=Han}{2}(?=\p{sc=Han}{2}$)/u;
const afterJapaneseName = ['さん', 'くん', 'ちゃん', '、', '!', '?', 'は'];

/** Those whom the message names. One who is called (민수야, "Minsu,") comes before one who is only talked about. */
function addressed({ present, message }: Floor): Speaker[] {
  const text = comparable(message);
  const mentions = present.flatMap((speaker) => {
    const isCalledBy = (name: string): boolean =>
      text
        .split(comparable(name))
        .slice(1)
        .some((rest) => /^(?:[아야](?![가-힣])|\s?(?:씨|님|さん|くん|ちゃん)?[,，、!！])/u.test(rest));
    // A longer name that holds this one, as 김민수 holds 민수, belongs to its owner.
    const rest = present
      .filter((other) => other.name !== speaker.name && !speaker.name.includes(other.name))
      .reduce((left, other) => left.replaceAll(other.name, ' '), message);
    const name = [...namesOf(speaker.name), ...(japaneseSurname.exec(speaker.name) ?? [])].find(
      (candidate) =>
        ['', '아', '야', '이', '씨'].some((tail) => matchesKey(rest, candidate + tail)) ||
        // In the other kana it could be part of any word, unless what follows marks it as a name.
        (/^[ぁ-ヶー]+$/.test(candidate) &&
          afterJapaneseName.some((tail) => matchesKey(toHiragana(rest), toHiragana(candidate) + tail))),
    );
    return name ? [{ speaker, called: isCalledBy(name), at: text.indexOf(comparable(name)) }] : [];
  });
  return mentions
    .sort((a, b) => Number(b.called) - Number(a.called) || a.at - b.at)
    .map(({ speaker }) => speaker);
}

function silentTurns(id: string, spoken: Floor['spoken']): number {
  return spoken.slice(spoken.lastIndexOf(id) + 1).filter((speaker) => speaker === null).length;
}

/** The ids of who answers, in order: whoever was addressed, then whoever has waited longest. */
export function chooseSpeakers(floor: Floor): string[] {
  const { present, replyTo, spoken, message } = floor;
  const ids = present.map(({ id }) => id);
  const waiting = ids.toSorted((a, b) => spoken.lastIndexOf(a) - spoken.lastIndexOf(b));
  const asked = [
    ...new Set([...ids.filter((id) => id === replyTo), ...addressed(floor).map(({ id }) => id)]),
  ];
  const most = groupLimits.repliesPerTurn;
  if (asked.length === 0) return waiting.slice(0, everyone.test(message) || ids.length > 3 ? most : 2);

  const overdue = waiting.filter((id) => silentTurns(id, spoken) >= mostSilentTurns);
  const first = asked.slice(0, overdue.length > 0 ? most - 1 : most);
  return [...new Set([...first, ...overdue, ...asked])].slice(0, most);
}
