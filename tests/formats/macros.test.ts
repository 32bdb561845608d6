import { expect, test } from 'vitest';
import { expandMacros } from '#domain/cards/macros.ts';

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
