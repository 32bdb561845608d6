import { emotionEmoji, emotionOf } from '#domain/chat/emotion.ts';
import { speechOf, splitNarration } from '#domain/chat/narration.ts';
import type { StoryStatus } from '#domain/chat/story.ts';
import { detectLocale } from '#domain/detect-locale.ts';
import type { Locale, Localised } from '#domain/locale.ts';
import { seededRandom } from '#domain/random.ts';
import { fillTemplate } from '#domain/template.ts';
import { truncate } from '#domain/text.ts';
import type { About, ChatLine, ChatTurn } from '../../purposes.ts';

interface Phrases {
  /** Said to the character who spoke last. */
  reactions: string[];
  stages: [name: string, description: string][];
  theme: string;
  next: string;
}

// prettier-ignore
const phrases: Localised<Phrases> = {
  ko: {
    reactions: ['{name} 말도 맞아. ', '{name:은/는} 꼭 저렇게 말하더라. ', '난 {name:이랑/랑} 생각이 좀 달라. ', '{name:이/가} 먼저 말해 버렸네. '],
    stages: [['첫 만남', '서로 눈치를 보며 말을 트고 있어요.'], ['무르익는 대화', '각자의 성격이 드러나기 시작했어요.'], ['깊어지는 이야기', '속마음이 하나둘 나오고 있어요.']],
    theme: '한자리에 모인 사람들',
    next: '{name:이/가} 입을 열 차례예요.',
  },
  en: {
    reactions: ['{name} has a point. ', 'That is so like {name}. ', 'I see it a little differently from {name}. ', '{name} beat me to it. '],
    stages: [['First meeting', 'Everyone is feeling their way into the talk.'], ['Warming up', 'Each of them is starting to show who they are.'], ['Going deeper', 'True feelings are coming out, one by one.']],
    theme: 'People brought together',
    next: '{name} is about to speak up.',
  },
  ja: {
    reactions: ['{name}の言うことも分かる。', '{name}らしいね。', '{name}とは少し違う考えかな。', '{name}に先に言われちゃった。'],
    stages: [['はじめての顔合わせ', 'お互いに様子を見ながら話し始めています。'], ['弾む会話', 'それぞれの性格が見えてきました。'], ['深まる物語', '本音が少しずつこぼれています。']],
    theme: 'ひとつの場所に集まった人たち',
    next: '次は{name}が口を開きそうです。',
  },
  'zh-CN': {
    reactions: ['{name}说得也有道理。', '{name}总是这么说。', '我和{name}想的不太一样。', '被{name}抢先了。'],
    stages: [['初次碰面', '大家一边观察，一边打开话匣子。'], ['渐入佳境', '每个人的性格开始显露出来。'], ['故事渐深', '心里话一点点说了出来。']],
    theme: '聚在一起的人们',
    next: '接下来该{name}开口了。',
  },
  'zh-TW': {
    reactions: ['{name}說的也有道理。', '{name}每次都這樣講。', '我跟{name}想的不太一樣。', '被{name}搶先一步了。'],
    stages: [['初次碰面', '大家一邊觀察，一邊打開話匣子。'], ['漸入佳境', '每個人的個性開始顯露出來。'], ['故事漸深', '真心話一點一點說了出來。']],
    theme: '聚在一起的人們',
    next: '接下來換{name}開口了。',
  },
};

const linesPerStage = 12;

function phrasesFor(lines: ChatLine[], fallback: Locale): Phrases {
  return phrases[detectLocale(lines.findLast(({ speakerId }) => !speakerId)?.text ?? '', fallback)];
}

/** A character who follows another begins by answering them. */
export function demoInGroup(reply: string, { history, seed, locale }: ChatTurn): string {
  const previous = history.at(-1);
  if (!previous?.speakerId) return reply;
  const reaction = fillTemplate(seededRandom(seed).pick(phrasesFor(history, locale).reactions), {
    name: previous.speaker,
  });
  return reply.replace('\n', () => `\n${reaction}`);
}

export function demoStory({ lines, names, locale }: About['group-story']): StoryStatus {
  const { stages, theme, next } = phrasesFor(lines, locale);
  const length = lines.at(-1)?.seq ?? 0;
  const [currentStage = '', stageDescription = ''] =
    stages[Math.floor(length / linesPerStage)] ?? stages.at(-1) ?? [];
  const lastOf = (name: string): ChatLine | undefined => lines.findLast(({ speaker }) => speaker === name);
  const [quietest = ''] = names.toSorted((a, b) => (lastOf(a)?.seq ?? 0) - (lastOf(b)?.seq ?? 0));
  return {
    currentStage,
    stageDescription,
    storyTheme: theme,
    keyPlots: lines
      .filter(({ speakerId }) => !speakerId)
      .slice(-3)
      .map(({ text }) => truncate(speechOf(text), 60)),
    nextExpectedEvents: [fillTemplate(next, { name: quietest })],
    characterStates: names.map((name) => {
      const text = lastOf(name)?.text ?? '';
      const state = splitNarration(text).find((part) => part.isNarration)?.text ?? '';
      return { name, state: truncate(state, 50), emoji: emotionEmoji[emotionOf(text)] };
    }),
    progress: Math.min(100, 2 * length),
    tension: Math.min(
      100,
      10 + 15 * lines.filter(({ text }) => ['angry', 'sad', 'surprised'].includes(emotionOf(text))).length,
    ),
  };
}
