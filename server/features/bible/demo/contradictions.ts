import type { Locale, Localised } from '#domain/locale.ts';
import { fillTemplate } from '#domain/template.ts';
import type { Contradiction } from '../contradictions.ts';
import type { Note } from '../notes.ts';
import { death, quotableSentences, subjectOf, traitsIn, type Trait } from './cues.ts';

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
export function demoContradictions(draft: string, notes: Note[], locale: Locale): Contradiction[] {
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
