import { sentencesOf } from '#domain/bible/passages.ts';
import { speechOf } from '#domain/chat/narration.ts';
import { detectLocale } from '#domain/detect-locale.ts';
import type { Locale, Localised } from '#domain/locale.ts';
import { seededRandom } from '#domain/random.ts';
import { fillTemplate } from '#domain/template.ts';
import { truncate } from '#domain/text.ts';
import type { ChatTurn } from '../../purposes.ts';
import { overlapWith } from '../bible.ts';
import { demoInGroup } from './groups.ts';
import { demoReply } from './reply.ts';

const answers: Localised = {
  ko: '*그때를 떠올린다.*\n“{line}” 내가 아는 건 거기까지야.',
  en: '*Thinks back to it.*\n“{line}” That is as much as I know.',
  ja: '*あのときを思い出す。*\n「{line}」知っているのはそこまでだよ。',
  'zh-CN': '*回想起那时候。*\n“{line}”我知道的就这些。',
  'zh-TW': '*回想起那時候。*\n「{line}」我知道的就這些。',
};

/** The offline model answers a question with the sentence of the story that shares the most words with it. */
function demoFromStory(asked: string, told: string[], locale: Locale): string | undefined {
  if (!/[?？]/.test(asked)) return undefined;
  const overlap = overlapWith(asked);
  const [best] = told
    .flatMap(sentencesOf)
    .map((line) => ({ line, shared: overlap(line) }))
    .filter(({ shared }) => shared > 0)
    .sort((a, b) => b.shared - a.shared);
  const line = best && truncate(best.line.replace(/[*"“”「」]/g, '').trim(), 200);
  return line && fillTemplate(answers[detectLocale(asked, locale)], { line });
}

const asksToRecall =
  /기억\s?[해나하]|였지|었지|랬지|더라\s?[?？]|(?:^|\s)(?:내|내가)\s.*[?？]|\bremember\b|\b(?:my|did I|do I)\b.*\?|覚えて|っけ|[记記]得|我的.*[?？]/iu;

const recalling: Localised<string[]> = {
  ko: [
    '*잠깐 기억을 더듬는다.*\n기억하지. “{fact}” 그렇게 말했잖아.',
    '*고개를 끄덕인다.*\n“{fact}” 맞지? 잊을 리가 없지.',
  ],
  en: [
    '*Thinks back for a moment.*\nOf course I remember. “{fact}” That is what you told me.',
    '*Nods.*\n“{fact}” Right? I would not forget that.',
  ],
  ja: [
    '*少し記憶をたどる。*\n覚えてるよ。「{fact}」って言ってたよね。',
    '*うなずく。*\n「{fact}」だよね？忘れるわけないよ。',
  ],
  'zh-CN': ['*回想了一下。*\n当然记得。你说过：“{fact}”', '*点点头。*\n“{fact}”对吧？我怎么会忘。'],
  'zh-TW': ['*回想了一下。*\n當然記得。你說過：「{fact}」', '*點點頭。*\n「{fact}」對吧？我怎麼會忘。'],
};

/** The offline model's reply. Asked about the past, it quotes what recall really found. */
export function demoTurn(turn: ChatTurn): string {
  const { history, remembered, storyNotes, needsHelp, locale, seed } = turn;
  const message = history.findLast(({ speakerId }) => speakerId === null)?.text ?? '';
  const fromStory = storyNotes && demoFromStory(message, storyNotes, locale);
  if (fromStory && !history.at(-1)?.speakerId && !needsHelp) return fromStory;
  const reply =
    remembered && asksToRecall.test(message) && !needsHelp
      ? fillTemplate(seededRandom(seed).pick(recalling[detectLocale(message, locale)]), {
          fact: truncate(speechOf(remembered), 200),
        })
      : demoReply({ ...turn, message });
  return turn.isGroup ? demoInGroup(reply, turn) : reply;
}
