// Patterns in English, Korean, Japanese and Chinese.
import type { Unit } from './calendar.ts';

export const lastYear = 'last year|작년|지난 ?해|去年|昨年';

/** A phrase comes before any phrase that it contains. */
export const relativePhrases: [string, Unit, number][] = [
  ['day before yesterday|그저께|그제(?![야서])|一昨日|おととい|前天', 'day', -2],
  ['yesterday|last night|어제|어젯밤|간밤|昨日|きのう|昨夜|昨晩|昨天|昨晚', 'day', -1],
  ['today|tonight|this morning|오늘|今日|今朝|今夜|今天|今晚', 'day', 0],
  ['tomorrow|내일|明日|明天', 'day', 1],
  ['last weekend|(?:지난|저번) ?주말|先週末|上个?周末|上個?週末', 'weekend', -1],
  ['지지난 ?주|先々週|上上[周週]', 'week', -2],
  ['last week|(?:지난|저번) ?주|先週|上[周週]|上[个個]?(?:星期|礼拜|禮拜)', 'week', -1],
  ['this week|이번 ?주|今週|[这這本][周週]|[这這][个個]?星期', 'week', 0],
  ['next week|다음 ?주|来週|下[周週]|下[个個]?(?:星期|礼拜|禮拜)', 'week', 1],
  ['last month|(?:지난|저번) ?달|先月|上[个個]月', 'month', -1],
  ['this month|이번 ?달|今月|[这這][个個]月', 'month', 0],
  ['next month|다음 ?달|来月|下[个個]月', 'month', 1],
  ['재작년|一昨年|前年', 'year', -2],
  [lastYear, 'year', -1],
  ['this year|올해|今年', 'year', 0],
];

export const countWords = [
  'a|one|한|一',
  'two|a couple of|두|二|两|兩',
  'three|a few|세|석|三',
  'four|네|넉|四',
  'five|다섯|五',
  'six|여섯|六',
];
export const unitWords: [string, Unit][] = [
  ['days?|일|日|天', 'day'],
  ['weeks?|주일?|週間?|周|[个個]?星期', 'week'],
  ['months?|달|개월|[かヶカヵ个個]月', 'month'],
  ['years?|년|年', 'year'],
];
export const ago = 'ago|전(?=[에쯤부의이]|[^가-힣]|$)|前';
export const koreanDayCounts = ['하루', '이틀', '사흘', '나흘', '닷새', '엿새', '일주일'];
export const weekdays = [
  'monday|월요일|月曜日?|(?:星期|[周週])一',
  'tuesday|화요일|火曜日?|(?:星期|[周週])二',
  'wednesday|수요일|水曜日?|(?:星期|[周週])三',
  'thursday|목요일|木曜日?|(?:星期|[周週])四',
  'friday|금요일|金曜日?|(?:星期|[周週])五',
  'saturday|토요일|土曜日?|(?:星期|[周週])六',
  'sunday|일요일|日曜日?|(?:星期|[周週])[日天]',
];
export const seasons = [
  'spring|봄|春天?',
  'summer|여름|夏天?',
  'autumn|fall|가을|秋天?',
  'winter|겨울|冬天?',
];
