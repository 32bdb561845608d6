import { expect, test } from 'vitest';
import { cardSchema } from '#domain/characters/cards/card.ts';
import { statedIn } from '#server/features/characters/cards/stated.ts';

const ageIn = (description: string, name = '도현') =>
  statedIn(cardSchema.parse({ data: { name, description } })).age;

// Model-labelled.
test.each([
  ['나이: 24', 24],
  ['**나이**: 만 17세\n여동생: 도아', 17],
  ['이름: 김도현 / 나이: 32 / 직업: 형사', 32],
  ['도현(나이: 32)은 여동생(나이: 12)과 산다.', 32],
  ['[프로필]\n나이: 32\n\n[여동생]\n나이: 12', 32],
  ['[여동생]\n나이: 12\n\n[도현]\n나이: 32', 32],
  ['말수가 적은 형사. 나이: 32', 32],
  ["{{char}} is {{user}}'s little sister.\nAge: 15", 15],
  ['{{char}}는 {{user}}의 여동생이다.\n나이: 15', 15],
  ['[Character("도현") { Gender("male") Age("16") }]', 16],
  ["[{{char}}'s persona: age(16), height(160)]", 16],
  ['<b>Age:</b> 17 (looks 25)', 17],
  ['Age: 17, looks older', 17],
  ['Age: 17 Gender: female', 17],
  ['- Age: 24 years old', 24],
  ['年齢：１６歳', 16],
  ['年龄：16岁', 16],
  ['{{char}} is a 17-year-old student.', 17],
  ['도현은 32세다.', 32],
  ['32세 형사. 여동생(나이: 12)과 둘이 산다.', 32],
  ['외관 나이: 12\n실제 나이: 150', 150],
  ...[
    '3천 살',
    '3만 살',
    '5백 살',
    '1억 2천만 살',
    '3,000',
    '3千歳',
    '3 thousand years',
    '3k',
    '5 centuries',
    '500 (looks 12)',
  ].map((age) => [`나이: ${age}`, 200] as const),
])('%j gives %d', (text, age) => {
  expect(ageIn(text)).toBe(age);
});

test.each([
  '여동생(나이: 12)과 둘이 산다.',
  '도아(나이: 12)와 둘이 산다.',
  '조수(이름: 도아, 나이: 12)',
  '여동생 도아, 나이: 12',
  '도현의 조수 나이: 12',
  '[조수]\n나이: 12',
  '이름: 도아\n나이: 12',
  '가족:\n- 도아\n  나이: 12',
  'Sister: Mia\nAge: 12',
  "{{char}}'s daughter\nAge: 7",
  '{{user}}\nAge: 15',
  "{{user}}'s age: 15",
  'Mental age: 5',
  '정신 연령: 5세',
  '데뷔 나이: 15',
  '나이: 12 (외관)',
  '나이: 12살로 보이지만 실제로는 300살',
  'Age: 7 (in dog years)',
  '나이: 10대 후반',
  '나이: 3개월',
  'Age: 18-25',
  'Age: 20s',
  '나이: 17\n나이: 27',
  '12살 때 서울에 왔다. Page: 3',
  '12살 여동생과 산다.',
  '12살 고양이를 키운다.',
  '도현은 12살 때 서울에 왔다.',
  "{{char}} is a 12-year-old girl's guardian.",
  '{{// 나이: 12}}',
])('%j gives none', (text) => {
  expect(ageIn(text)).toBeUndefined();
});

test("nor is someone else's gender suggested", () => {
  const genderIn = (description: string) =>
    statedIn(cardSchema.parse({ data: { name: '도현', description } })).gender;
  expect(['여동생(성별: 여)', '성별: 남\n여동생(성별: 여)', 'Age: 17 Gender: female'].map(genderIn)).toEqual([
    undefined,
    'male',
    'female',
  ]);
});
