import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { speechSoFar, withoutNarration } from '#domain/chat/narration.ts';
import { ReplyFilter, type Shape } from '#domain/chat/replies/filter.ts';
import type { Ending } from '#domain/chat/replies/shaper.ts';
import { readJson } from '#server/providers/model/structured.ts';

const speech: Shape = { speech: { own: '한서윤', user: '민준', others: ['한서윤', '지우', 'Min Su'] } };
const episode: Shape = { prose: { titled: true } };

function run(shape: Shape, chunks: Iterable<string>, ending: Ending = 'complete') {
  const filter = new ReplyFilter(shape);
  let streamed = '';
  for (const chunk of chunks) streamed += filter.push(chunk);
  const { text, rest, cutShort } = filter.end(ending);
  return { text, cutShort, streamed: streamed + rest };
}

/** Whole, and a character at a time. What was streamed is exactly what is kept. */
function expectShown(
  shape: Shape,
  said: string,
  text: string,
  ending: Ending = 'complete',
  cutShort = ending === 'cut',
) {
  for (const chunks of [[said], said.split('')])
    expect(run(shape, chunks, ending)).toEqual({ text, streamed: text, cutShort });
}

const examples = readFileSync(new URL('replies.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => Object.values(JSON.parse(line)) as [string, string]);

describe('a character’s reply', () => {
  test.each([
    ...examples,
    ['<Thinking>음</Thinking>왔어?<reasoning>또</reasoning> 앉아.', '왔어? 앉아.'],
    ['[THINK]음[/THINK]왔어?', '왔어?'],
    [
      '<|channel|>analysis<|message|>음<|end|><|start|>assistant<|channel|>final<|message|>왔어?<|return|>',
      '왔어?',
    ],
    ['<think>끝내지 못한 생각', ''],
    ['<|im_start|>assistant\n왔어?<|eot_id|>또', '왔어?'],
    ['왔어?</s>또', '왔어?'],
    ['왔어? [INST] 응', '왔어?'],
    ['왔어?<start_of_turn>user\n응', '왔어?'],
    ['왔어?<｜end▁of▁sentence｜>', '왔어?'],
    ['1 < 2 <3 [진짜] <b>야</b>', '1 < 2 <3 [진짜] <b>야</b>'],
    ['한서윤: 왔어?\n지우: 응!\n서윤: 앉아.', '왔어?'],
    ['**서윤:** 왔어?\n\n**민준**: 응', '왔어?'],
    ['서윤 (웃으며): 왔어?\n서윤: 앉아.', '왔어?\n앉아.'],
    ['{{char}}: 왔어?\n{{user}}: 응', '왔어?'],
    ['왔어?\nmin su： yes', '왔어?'],
    ['왔어? 민준: 응', '왔어?'],
    ['*웃는다* 민준: 응', '*웃는다*'],
    ['<reason>음</reason>왔어?', '왔어?'],
    ['Hi.\n### User: hello', 'Hi.'],
    ['来たの？ユーザー：うん', '来たの？'],
    ['지우야, 준비물: 우산\n약속은 3:30이야.\n지우', '지우야, 준비물: 우산\n약속은 3:30이야.\n지우'],
    ['You know, Mr. Kim paid 3.50 for it. You did not.', 'You know, Mr. Kim paid 3.50 for it. You did not.'],
    ['{{User}}야, 나 {{char}}가 왔어. <user>를 기다렸어.', '민준아, 나 한서윤이 왔어. 민준을 기다렸어.'],
    ['미안해. 미안해. 미안해. 정말로.', '미안해. 미안해. 미안해. 정말로.'],
    ['ㅋ'.repeat(20), 'ㅋ'.repeat(20)],
  ])('%j', (said, shown) => expectShown(speech, said, shown));

  test.each([
    ['비가 와. 우산은 챙겼', '비가 와.'],
    ['비가 와. 우산 챙겨.', '비가 와. 우산 챙겨.'],
    ['*창밖을 본다. 그리고 천천', '*창밖을 본다.*'],
    ['*웃는다.* 좋아. *고개를', '*웃는다.* 좋아.'],
    ['「雨だね。傘は', '「雨だね。」'],
    ['*그러니까 나는', '*그러니까 나는…*'],
  ])('at the length limit, %j', (said, shown) => expectShown(speech, said, shown, 'cut'));

  test.each([
    [`안녕. ${'정말 보고 싶었어. '.repeat(30)}`, '안녕. 정말 보고 싶었어.'],
    ['비가 온다. 우산이 없다.\n그래서 뛴다. '.repeat(9), '비가 온다. 우산이 없다.\n그래서 뛴다.'],
    [`웃기다. ${'하'.repeat(500)}`, '웃기다.'],
  ])('a loop is cut: %#', (said, shown) => expectShown(speech, said, shown, 'complete', true));

  test('a given name in kana is a label', () =>
    expectShown(
      { speech: { own: '佐藤さくら', user: '山田ケン', others: [] } },
      'さくら：来たの？\nケン：うん',
      '来たの？',
    ));

  test('its first words are shown before their sentence ends, and a stop keeps all that was written', () => {
    expect(new ReplyFilter(speech).push('비가 올')).toBe('비가 올');
    expectShown(speech, '비가 와. 우산은', '비가 와. 우산은', 'stopped');
  });

  test('reasoning that the template opened is not kept, and once known is not shown', () => {
    const said = '날씨를 물었다.\n</think>\n\n비가 와.';
    expect(run(speech, said).text).toBe('비가 와.');
    const filter = new ReplyFilter(speech, true);
    expect([...said].map((character) => filter.push(character)).join('')).toBe('비가 와.');
  });
});

describe('an episode', () => {
  const body = '문이 열렸다.\n“누구세요?”';
  test.each([
    [
      '물론입니다! 요청하신 3화입니다.\n\n---\n\n# 열쇠\n\n문이 열렸다.\n\n“누구세요?”\n\n---\n\n다음 화도 작성해 드릴까요?',
      `# 열쇠\n${body}`,
    ],
    [`분위기를 살려 봤어요\n## **열쇠**\n${body}\n(다음 화에 계속)`, `# 열쇠\n${body}`],
    [`Sure! Here is the next episode:\n\n${body}\n\nLet me know if you would like any changes.`, body],
    [
      `承知しました。\n\`\`\`markdown\nタイトル：鍵\n${body}\n\`\`\`\n続きをご希望でしたらお知らせください。`,
      `# 鍵\n${body}`,
    ],
    [`好的，以下是第三章：\n**钥匙**\n${body}\n希望你喜欢这个故事！`, `# 钥匙\n${body}`],
    [
      '# 열쇠\n**문**이 *천천히* __열렸다__.\n***\n> `2*3*4`는 24다.\n### 둘째 날',
      '# 열쇠\n문이 천천히 열렸다.\n◆ ◆ ◆\n2*3*4는 24다.\n둘째 날',
    ],
    [
      'Here is the house where I was born.\n“Let me know how the story ends.”',
      'Here is the house where I was born.\n“Let me know how the story ends.”',
    ],
    [
      '# 편지\n원고가 필요하시면 말씀해 주세요.\n편지는 그렇게 끝났다.',
      '# 편지\n원고가 필요하시면 말씀해 주세요.\n편지는 그렇게 끝났다.',
    ],
    ['# 비\n비가 왔다.\n그는 걸었다.\n비가 왔다.', '# 비\n비가 왔다.\n그는 걸었다.\n비가 왔다.'],
  ])('%j', (said, shown) => expectShown(episode, said, shown));

  test.each([
    'Of course, the story was a lie.',
    'She never did let me know how the story ended.',
    '할머니가 말씀하신 소설은 다락에 있었다.',
    '그 문장이 마음에 드셨는지 할머니는 웃으셨다.',
    '계속.',
    'もちろん、そんな物語を信じる者はいなかった。',
    '好的故事总是从雨夜开始。',
    '我知道，这个故事还需要我。',
  ])('narration that only sounds like a remark stays: %s', (line) => {
    for (const story of [`${line}\n${body}`, `${body}\n${line}`]) expectShown(episode, story, story);
  });

  test.each([
    ['알겠습니다. 이어서 쓰겠습니다.', '이상으로 3화를 마칩니다.'],
    ['Of course! Here it is:', 'Let me know what you think!'],
    ['Here is Episode 3 of your novel.', 'If you want changes, just let me know.'],
    ['はい、第3話をお届けします。', 'いかがでしたか？'],
    ['这是您要的第三章：', '希望您喜歡！'],
  ])('%s and %s are dropped', (before, after) =>
    expectShown(episode, `${before}\n---\n${body}\n---\n${after}`, body),
  );

  test('ends before the paragraph that was cut, or before its loop', () => {
    expectShown(episode, `# 열쇠\n${body}\n그는 말했다. 그리`, `# 열쇠\n${body}`, 'cut');
    expectShown(episode, '# 열쇠\n그는 말했다. 그리', '# 열쇠\n그는 말했다.', 'cut');
    expectShown(episode, `# 열쇠\n${`${body}\n`.repeat(40)}`, `# 열쇠\n${body}`, 'complete', true);
  });

  test('a rewritten passage keeps the marks that its author uses', () => {
    expectShown(
      { prose: { source: '*쿵*\n* * *' } },
      '다듬어 보았습니다. 수정한 문단:\n*쿵!*\n* * *\n문이 닫혔다.',
      '*쿵!*\n* * *\n문이 닫혔다.',
    );
  });
});

test('a structured answer is never read from reasoning', () => {
  expect(readJson('<think>{"a":1}</think>\n```json\n{"a":2}\n```<|im_end|>')).toEqual({ a: 2 });
  expect(readJson('{"a":1} 일까?</think>{"a":2}')).toEqual({ a: 2 });
  expect(readJson('<think>{"a":1}')).toBeUndefined();
  expect(readJson('{"a":"<think>음</think> 비","b":"</s>"}')).toEqual({ a: '비', b: '</s>' });
});

describe('however the stream is cut', () => {
  const pieces = [
    ...[
      '<think>음</think>',
      '<think>',
      '<',
      '|',
      '>',
      '<|im_end|>',
      '<|im_start|>assistant',
      '[',
      '{{user}}',
      '{{char}}',
      '{',
      '}',
    ],
    ...[
      '서윤',
      '한',
      '민준',
      '지',
      'You',
      ':',
      ': ',
      '(',
      ')',
      '는',
      '야',
      '응',
      'Mr',
      '😀',
      '하'.repeat(25),
      '긴 말이 이어지고 '.repeat(2),
    ],
    ...[
      ' ',
      ' ',
      '\n',
      '\r\n',
      '.',
      '. ',
      '。',
      '!',
      '"',
      '*',
      '**',
      '# ',
      '---',
      '물론입니다',
      '다음 화도 써 드릴까요?',
      '비가 온다. ',
    ],
  ];
  const said = fc.array(fc.constantFrom(...pieces), { maxLength: 30 }).map((parts) => parts.join(''));

  test.each([speech, episode])('the text is the same, and none of it is taken back: %#', (shape) => {
    const sizes = fc.infiniteStream(fc.integer({ min: 1, max: 9 }));
    const property = fc.property(
      said,
      sizes,
      fc.constantFrom<Ending>('complete', 'cut'),
      (text, cuts, ending) => {
        const chunks = [];
        for (let at = 0; at < text.length;) chunks.push(text.slice(at, (at += cuts.next().value)));
        const whole = run(shape, [text], ending);
        expect(run(shape, chunks, ending)).toEqual(whole);
        expect(whole.streamed).toBe(whole.text);
      },
    );
    fc.assert(property, { seed: 14, numRuns: 5000 });
  });

  test('a simple group’s speech only grows', () => {
    const parts = fc.array(
      fc.constantFrom('*웃는다.*', '*정말*', '**not**', '2*3', '좋아.', '응', ' ', '\n'),
      { maxLength: 8 },
    );
    const property = fc.property(parts, (chosen) => {
      const text = chosen.join('');
      for (let length = 0; length <= text.length; length++) {
        const shown = speechSoFar(text.slice(0, length));
        expect(withoutNarration(text).slice(0, shown.length)).toBe(shown);
      }
    });
    fc.assert(property, { seed: 14, numRuns: 2000 });
  });
});
