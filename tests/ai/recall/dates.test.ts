import { expect, test } from 'vitest';
import { day } from '#domain/time.ts';
import { periodsIn } from '#server/features/ai/recall/dates.ts';

const wednesday = Date.parse('2025-03-12') / day;
const written = (count) => new Date(count * day).toISOString().slice(0, 10);
const read = (text) => periodsIn(text, wednesday).map(({ from, to }) => [written(from), written(to)]);

test.each([
  [
    '2024-05-08',
    '2024-05-08',
    ['on 8 May, 2024', 'May 8th', '2024-05-08', '2024. 5. 8.', '5월 8일에', '２０２４年５月８日', '5月8号'],
  ],
  ['2024-02-01', '2024-02-29', ['in February 2024', '작년 2월', '去年の2月', '2024年2月']],
  [
    '2025-02-01',
    '2025-02-28',
    ['in February', 'last month', '지난달에', '한 달 전에', '先月', '上个月', '上個月'],
  ],
  ['2025-03-11', '2025-03-11', ['Yesterday', '어젯밤에', '昨日', '昨天', 'last Tuesday']],
  [
    '2025-03-10',
    '2025-03-10',
    ['the day before yesterday', 'two days ago', '그저께', '이틀 전', '一昨日', '前天', '两天前'],
  ],
  ['2025-03-03', '2025-03-09', ['last week', '저번 주에', '先週', '上周', '上週']],
  ['2025-03-04', '2025-03-04', ['지난주 화요일', '先週の火曜日', '上周二']],
  ['2025-03-08', '2025-03-09', ['last weekend', '지난 주말', '先週末', '上周末']],
  ['2024-06-01', '2024-08-31', ['last summer', 'in summer 2024', '작년 여름에', '去年の夏', '去年夏天']],
  ['2024-01-01', '2024-12-31', ['last year', 'in 2024', '작년에', '2024년', '去年']],
])('%s to %s', (from, to, phrases) => {
  for (const phrase of phrases) expect(read(phrase), phrase).toEqual([[from, to]]);
});

test.each(['You may march on', 'in market square', '13월', '3일 전화했어', '그제야 알았다', 'room 2024'])(
  '%j names no date',
  (text) => {
    expect(read(text)).toEqual([]);
  },
);
