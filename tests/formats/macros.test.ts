import { expect, test } from 'vitest';
import { expandMacros } from '#domain/characters/cards/macros.ts';
import { renderText } from '#domain/characters/cards/render.ts';

test.each([
  ['{{char}}는 {{user}}을 본다.', '서윤은 지우를 본다.'],
  ['{{CHAR}}가 <user>과 <Bot>로', '서윤이 지우와 서윤으로'],
  ['{{char}}은(는) {{user}}이(가) {{char}}(으)로 {{user}}을/를', '서윤은 지우가 서윤으로 지우를'],
  ['{{char}}와의 약속, {{user}}으로부터', '서윤과의 약속, 지우로부터'],
  ['{{char}}라고 해. {{user}}이랑 {{char}}예요', '서윤이라고 해. 지우랑 서윤이에요'],
  ['{{char}}야, 안녕. 나는 {{char}}야. {{user}}아!', '서윤아, 안녕. 나는 서윤이야. 지우야!'],
  ['*{{char}}*는 “{{user}}”을', '*서윤*은 “지우”를'],
  ['{{char}}에게 {{user}}이다 {{char}}가방 {{user}}은행', '서윤에게 지우이다 서윤가방 지우은행'],
  ['<START>\n{{random}}{{original}}', '<START>\n{{random}}'],
])('%s', (text, expected) => {
  expect(expandMacros(text, { char: '서윤', user: '지우' })).toBe(expected);
});

test('names that end in ㄹ, a digit, a symbol or Latin letters', () => {
  const expand = (char: string) => expandMacros('{{char}}는 {{char}}으로', { char, user: '' });
  expect(['하늘', '7호 3', '린★', 'Amy'].map(expand)).toEqual([
    '하늘은 하늘로',
    '7호 3은 7호 3으로',
    '린★은 린★으로',
    'Amy은(는) Amy(으)로',
  ]);
});

test('a name is never expanded again, and the original is expanded once', () => {
  const values = { char: '{{user}}$&', user: '지우', original: '{{user}}은 {{original}}' };
  expect(expandMacros('{{char}} {{original}}!', values)).toBe('{{user}}$& 지우는 !');
});

const time = { now: new Date('2027-03-02T01:05:00Z'), timeZone: 'Asia/Seoul', locale: 'ko' };
const setting = { seed: 'a', char: '서윤', user: '<b>지우', persona: '화가', time };

test.each([
  ['가{{// {{char}}의 메모}}나{{Comment: 다}}{{hidden_key:라}}', '가나'],
  ['{{random:{{char}}}}는 {{PICK::a, b::a, b}} {{random:a\\,b}}', '서윤은 a, b a,b'],
  ['{{roll:2d1+3}} {{roll d1}} {{reverse:가나}}{{newline}}{{persona}}', '5 1 나가\n화가'],
  ['{{isodate}} {{isotime}} {{date}} {{weekday}}', '2027-03-02 10:05 2027년 3월 2일 화요일'],
  ['{{setvar::a::1}}{{#if {{getvar::a}}}}가{{/if}} {{민아}} {{Mina}} {{img::a}}', '가 민아 Mina'],
  ['가{{// 잘린 메', '가'],
  ['@@depth 2\n@@@role user\n가\n@@ 나', '가\n@@ 나'],
  ['<b>{{char}}</b>는 <USER>', '서윤은 <b>지우'],
  [
    '<style>p{a:b}</style><div class="a"><p>가&nbsp;&amp;</p>나<br>다<img src=x></div><!-- 메모 -->',
    '가\u00a0&\n나\n다',
  ],
  ['<likes>고양이</likes> ![그림](a.png)', 'likes: 고양이'],
  ['<어린 왕자> <Dune> <A Tale of Two Cities> a < b >_< R&D\n\n\n  {"a":{"b":1}}', undefined],
])('renders %j', (text, expected) => {
  expect(renderText(text, setting)).toBe(expected ?? text);
});

test('a choice is steady for a turn, and a pick for the whole chat', () => {
  const over = (text: string) =>
    Array.from({ length: 30 }, (_, turn) => renderText(text, { ...setting, turn }));
  expect(over('{{random:가,나}}')).toEqual(over('{{random:가,나}}'));
  expect(new Set(over('{{random:가,나}}'))).toEqual(new Set(['가', '나']));
  expect(new Set(over('{{pick::가::나}}')).size).toBe(1);
});
