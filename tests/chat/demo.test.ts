import { describe, expect, test } from 'vitest';
import { helpLines } from '#domain/base/safety.ts';
import { replySizes } from '#domain/chat/style.ts';
import { detectLocale } from '#domain/detect-locale.ts';
import { locales } from '#domain/locale.ts';
import { estimateTokens } from '#domain/tokens.ts';
import { suggestsSelfHarm } from '#server/features/base/safety/text.ts';
import { guideCharacter } from '#server/features/characters/guide.ts';
import { sampleCharacters } from '#server/operations/seed/samples/index.ts';
import { demoReply } from '#server/providers/model/demo/chat/reply.ts';
import { demoStyled } from '#server/providers/model/demo/chat/styled.ts';

const [tailor] = sampleCharacters;
const reply = (message, changes = {}) =>
  demoReply({
    character: tailor,
    userName: '민준',
    message,
    locale: 'ko',
    romance: true,
    isGuide: false,
    needsHelp: suggestsSelfHarm(message),
    seed: 'seed',
    ...changes,
  });
const replies = (message, changes = {}) =>
  Array.from({ length: 30 }, (_, seed) => reply(message, { ...changes, seed: String(seed) }));
const speechOf = (text) => text.split('\n')[1];

const messages = {
  ko: {
    talk: ['안녕', '취미가 뭐야?', '이름이 뭐야?', '오늘 힘들었어', '고마워', '잘 자', '도서관에 갔어'],
    love: '사랑해',
    crisis: '죽고 싶어',
    paint: ['페인트가 뭐예요?', '그림'],
  },
  en: {
    talk: ['hello', 'any hobbies?', "what's your name?", 'I am sad', 'thanks', 'bye', 'I saw a lighthouse'],
    love: 'I love you',
    crisis: 'I want to die',
    paint: ['What is paint?', 'pictures'],
  },
  ja: {
    talk: ['こんにちは', '趣味は？', '名前は？', '疲れた', 'ありがとう', 'おやすみ', '映画を見た'],
    love: '愛してる',
    crisis: '死にたい',
    paint: ['ペイントとは？', '絵'],
  },
  'zh-CN': {
    talk: ['你好吗', '你的爱好是什么', '你叫什么', '我很难过', '谢谢', '再见', '我看了电影'],
    love: '我爱你',
    crisis: '我想自杀',
    paint: ['颜料是什么', '图片'],
  },
  'zh-TW': {
    talk: ['你好嗎', '你的興趣是什麼', '你叫什麼', '我很難過', '謝謝', '再見', '我看了電影'],
    love: '我愛你',
    crisis: '我想自殺',
    paint: ['顏料是什麼', '圖片'],
  },
};

describe.each(locales)('in %s', (locale) => {
  const { talk, love, crisis, paint } = messages[locale];

  test('every sample answers in the language of the message, narration first', () => {
    for (const character of sampleCharacters) {
      for (const message of talk) {
        const text = reply(message, { character, seed: character.slug + message });
        expect(text).toMatch(/^\*[^*\n]+\*\n[^*\n{}|]+$/);
        expect(detectLocale(text, locale)).toBe(locale);
        expect(/[가-힣]/.test(text)).toBe(locale === 'ko');
      }
    }
  });

  test('affection is returned only where romance is allowed', () => {
    const romantic = replies(love).map(speechOf);
    expect(
      replies(love, { romance: false })
        .map(speechOf)
        .filter((speech) => romantic.includes(speech)),
    ).toEqual([]);
  });

  test.each([false, true])('a crisis gets the help line (guide: %s)', (isGuide) => {
    expect(reply(crisis, { locale, isGuide })).toContain(helpLines[locale]);
  });

  test('the guide explains the product without figures', () => {
    const text = reply(paint[0], { character: guideCharacter(locale), locale, isGuide: true });
    expect(text).toContain(paint[1]);
    expect(text).not.toMatch(/\d/);
  });
});

test('a message with no language of its own is answered in the locale', () => {
  expect(locales.map((locale) => detectLocale(reply('👍', { locale }), locale))).toEqual(locales);
});

test('answers come from the sheet, with the right particle', () => {
  expect(replies('직업이 뭐야?').filter((text) => !/수선집 주인(이야|으로)/.test(text))).toEqual([]);
  expect(replies('좋아하는 음식이 뭐야?').filter((text) => !/비빔국수[가를] /.test(text))).toEqual([]);
});

test.each([
  ['오늘 도서관에서 공부했어', '도서관'],
  ['고양이가 귀여워', '고양이'],
  ['사과가 맛있더라', '사과'],
  ['영화 보고 싶었는데', '영화'],
  ['Yesterday I visited a lighthouse', 'lighthouse'],
  ['昨日ラーメンを食べた', 'ラーメン'],
  ['我昨天看了电影', '电影'],
])('picks up a word from %s', (message, word) => expect(reply(message)).toContain(word));

test('replies vary with the seed and the personality, and repeat for the same seed', () => {
  expect(new Set(replies('안녕')).size).toBeGreaterThan(10);
  expect(new Set(sampleCharacters.map((character) => reply('안녕', { character }))).size).toBe(6);
  expect(reply('안녕')).toBe(reply('안녕'));
});

test('admits to being an AI', () => {
  expect(reply('Are you a real person?')).toContain("I'm an AI");
  expect(reply('너 진짜 사람이야?')).toContain('AI');
});

test.each(locales)(
  'long prose in %s fits its ceiling, has no asterisks, and goes on without repeating',
  (locale) => {
    const turn = { character: tailor, locale, history: [], style: { length: 'long', manner: 'prose' } };
    const long = demoStyled('*웃는다.*\n응', turn);
    expect(detectLocale(long, 'en')).toBe(locale);
    expect(long).not.toContain('*');
    expect(estimateTokens(long)).toBeGreaterThan(400);
    expect(estimateTokens(long)).toBeLessThan(replySizes.long.maxTokens);

    const medium = { ...turn, style: { length: 'medium', manner: 'prose' } };
    const begun = demoStyled('응', medium);
    const rest = demoStyled('응', { ...medium, begun }).split('\n\n');
    expect([rest.length, rest.filter((line) => begun.includes(line))]).toEqual([8, []]);
  },
);
