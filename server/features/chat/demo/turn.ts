import { speechOf } from '#domain/chat/narration.ts';
import { detectLocale } from '#domain/detect-locale.ts';
import type { Localised } from '#domain/locale.ts';
import { seededRandom } from '#domain/random.ts';
import { fillTemplate } from '#domain/template.ts';
import { truncate } from '#domain/text.ts';
import { romanceAllowed, suggestsSelfHarm } from '#server/features/base/index.ts';
import { guideId } from '#server/features/characters/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { userNameIn } from '../conversation.ts';
import type { Partner } from '../partner.ts';
import type { Composed } from '../prompt/compose.ts';
import { agesIn, type Scene } from '../scene.ts';
import { demoReply } from './reply.ts';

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
export function demoTurn(
  ctx: UserContext,
  scene: Scene,
  { character }: Partner,
  { history, remembered, fromStory }: Composed,
  seed: string,
): string {
  const message = history.findLast(({ speakerId }) => speakerId === null)?.text ?? '';
  if (fromStory && !history.at(-1)?.speakerId && !suggestsSelfHarm(message)) return fromStory;
  const reply =
    remembered && asksToRecall.test(message) && !suggestsSelfHarm(message)
      ? fillTemplate(seededRandom(seed).pick(recalling[detectLocale(message, ctx.locale)]), {
          fact: truncate(speechOf(remembered), 200),
        })
      : demoReply({
          character,
          userName: userNameIn(ctx, scene.conversation),
          message,
          locale: ctx.locale,
          romance: romanceAllowed(agesIn(ctx, scene.cast)),
          isGuide: character.id === guideId,
          seed,
        });
  return scene.demo?.(reply, history, seed) ?? reply;
}
