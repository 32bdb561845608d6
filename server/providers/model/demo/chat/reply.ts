import { romanize } from 'es-hangul';
import { helpLines } from '#domain/base/safety.ts';
import { voiceOf } from '#domain/characters/voice.ts';
import { detectLocale } from '#domain/detect-locale.ts';
import type { Locale, Localised } from '#domain/locale.ts';
import { seededRandom, type Random } from '#domain/random.ts';
import { fillTemplate } from '#domain/template.ts';
import type { ChatTurn } from '../../purposes.ts';
import { en } from './phrases/en.ts';
import { ja } from './phrases/ja.ts';
import { ko } from './phrases/ko.ts';
import { guideTopics, intents, type ChatPhrases, type Intent } from './phrases/shared.ts';
import { zhCN } from './phrases/zh-CN.ts';
import { zhTW } from './phrases/zh-TW.ts';

type Facts = Record<keyof ChatPhrases['about'] | 'catchphrases', string[]>;

/** An asterisk would open narration in the middle of speech. */
function spoken(text: string): string {
  return text.replaceAll('*', '').trim();
}

function nameIn(language: Locale, name: string): string {
  if (language === 'ko') return spoken(name);
  return spoken(name).replace(/[가-힣]+/gu, (hangul) =>
    romanize(hangul).replace(/^./u, (first) => first.toUpperCase()),
  );
}

/** What a character can say about itself. The demo cannot translate, so texts in another language are left out. */
function factsIn(language: Locale, { name, age, sheet }: ChatTurn['character']): Facts {
  const { preferences, background, speech } = sheet;
  // One item is too short to tell Japanese from Chinese, so the sheet as a whole is asked too.
  const sheetLanguage = detectLocale(
    [sheet.greeting, ...preferences.likes, ...preferences.hobbies].join(' '),
    language,
  );
  const usable = (texts: string[]): string[] =>
    texts.map(spoken).filter((text) => text && sheetLanguage === language && isWrittenIn(language, text));
  return {
    name: [nameIn(language, name)],
    age: [String(age)],
    job: usable([background.occupation]),
    hobby: usable(preferences.hobbies),
    food: usable([preferences.favorites.food]),
    likes: usable(preferences.likes),
    howAreYou: usable([...preferences.likes, ...preferences.hobbies]),
    catchphrases: usable(speech.catchphrases),
  };
}

function isWrittenIn(language: Locale, text: string): boolean {
  if (language !== 'ko' && /\p{Script=Hangul}/u.test(text)) return false;
  return detectLocale(text, language) === language;
}

const phrasesByLocale: Localised<ChatPhrases> = { ko, en, ja, 'zh-CN': zhCN, 'zh-TW': zhTW };

type DemoTurn = Omit<ChatTurn, 'history' | 'isGroup' | 'style'> & { message: string };

interface Scene extends DemoTurn {
  language: Locale;
  phrases: ChatPhrases;
  /** The message as the cues expect it. */
  heard: string;
  intent: Intent | undefined;
  random: Random;
  say: (choices: string, values?: Record<string, string>) => string;
}

interface Reply {
  narration: string;
  speech: string[];
}

function guideSpeech({ phrases, heard, intent, say, character, language }: Scene): string[] {
  const { guide } = phrases;
  const topic = guideTopics.map((name) => guide.topics[name]).find(([cue]) => cue.test(heard));
  if (intent === 'isAi') return [guide.isAi];
  if (topic) return [topic[1]];
  if (intent === 'thanks' || intent === 'goodbye' || intent === 'sad') return [guide[intent]];
  if (intent !== 'greeting' && intent !== 'name') return [say(guide.menu)];
  return [say(guide.welcome, { name: nameIn(language, character.name) }), say(guide.menu)];
}

function smallTalk({ phrases, message, heard, say }: Scene): string {
  const word = phrases.keyword(message.normalize('NFC'));
  if (!word) return say(phrases.goOn);
  return say(heard.endsWith('?') ? phrases.echoQuestion : phrases.echo, { word });
}

function characterReply(scene: Scene): Reply {
  const { character, phrases, intent, random, say, language } = scene;
  const { personality, relationships } = character.sheet;
  const voice = phrases.voices[voiceOf(personality.primary, personality.trpgData)];
  const facts = factsIn(language, character);
  const reply = (...speech: string[]): Reply => ({ narration: say(voice.actions), speech });
  const opener = (): string =>
    facts.catchphrases.length > 0 && random.next() < 0.3
      ? asSentence(random.pick(facts.catchphrases), phrases)
      : say(voice.openers);

  switch (intent) {
    case undefined:
      return reply(opener(), smallTalk(scene));
    case 'isAi':
      return reply(phrases.isAi);
    case 'sad':
      return { narration: phrases.listening, speech: [say(voice.sad), say(phrases.comfort)] };
    case 'affection':
      return reply(
        say(scene.romance && relationships.type !== 'family' ? voice.affection : phrases.platonic),
      );
    case 'thanks':
    case 'goodbye':
      return reply(say(voice[intent]));
    case 'joy':
      return reply(say(voice.joy), smallTalk(scene));
    case 'greeting': {
      const user = nameIn(language, scene.userName);
      return reply(user && say(phrases.address, { user }), say(voice.greeting), say(phrases.askDay));
    }
    default: {
      const known = facts[intent];
      const answer =
        known.length > 0 ? say(phrases.about[intent], { fact: random.pick(known) }) : say(phrases.untold);
      return reply(opener(), answer, say(phrases.askBack));
    }
  }
}

function asSentence(text: string, { space }: ChatPhrases): string {
  return /[\p{L}\p{N}]$/u.test(text) ? text + (space ? '.' : '。') : text;
}

function replyTo(scene: Scene): Reply {
  const { phrases, say, language } = scene;
  if (scene.needsHelp) {
    return { narration: phrases.listening, speech: [say(phrases.care, { line: helpLines[language] })] };
  }
  return scene.isGuide
    ? { narration: say(phrases.guide.actions), speech: guideSpeech(scene) }
    : characterReply(scene);
}

/** What the offline model answers in a chat. The same seed gives the same reply. */
export function demoReply(turn: DemoTurn): string {
  const language = detectLocale(turn.message, turn.locale);
  const phrases = phrasesByLocale[language];
  const random = seededRandom(turn.seed);
  const heard = turn.message
    .normalize('NFC')
    .toLowerCase()
    .replaceAll('？', '?')
    .replaceAll('！', '!')
    .replaceAll('’', "'")
    .trim();
  const { narration, speech } = replyTo({
    ...turn,
    language,
    phrases,
    heard,
    random,
    intent: intents.find((intent) => phrases.cues[intent].test(heard)),
    say: (choices, values = {}) => fillTemplate(random.pick(choices.split('|')), values),
  });
  return `*${narration}*\n${speech.filter(Boolean).join(phrases.space)}`;
}
