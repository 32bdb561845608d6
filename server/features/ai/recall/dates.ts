import { normalize } from '#domain/base/search/words.ts';
import { dayNumber, months, oneDay, partsOf, shifted, type Period } from './calendar.ts';
import {
  ago,
  countWords,
  koreanDayCounts,
  lastYear,
  relativePhrases,
  seasons,
  unitWords,
  weekdays,
} from './date-phrases.ts';

type Groups = Partial<Record<string, string>>;
type Rule = [pattern: RegExp, read: (groups: Groups, today: number) => Period | undefined];

const mostPeriods = 4;

const monthNames =
  'january february march april may june july august september october november december'.split(' ');
const monthName = `(?<month>${monthNames.map((name) => `${name}|${name.slice(0, 3)}`).join('|')}|sept)\\b\\.?`;
const date = String.raw`(?<date>\d{1,2})(?:st|nd|rd|th)?\b`;
const year = String.raw`(?<year>(?:19|20)\d\d)`;
const eastAsianYear = `(?:(?:${year} ?[년年]|(?<lastYear>${lastYear}))の? ?)?`;

function rule(source: string, read: Rule[1]): Rule {
  return [new RegExp(`(?<![a-z0-9])(?:${source})(?![a-z])`, 'g'), read];
}

function indexIn(alternatives: string[], word: string): number {
  return alternatives.findIndex((alternative) => alternative.split('|').includes(word));
}

/** Without a year, a date is the latest such one that has begun. */
function dated(groups: Groups, today: number, inYear: (year: number) => Period): Period {
  const thisYear = partsOf(today).year;
  if (groups.year) return inYear(Number(groups.year));
  return inYear(groups.lastYear || inYear(thisYear).from > today ? thisYear - 1 : thisYear);
}

function absolute(groups: Groups, today: number): Period | undefined {
  const { month: written = '', date: dayOfMonth } = groups;
  const month = Number(written) || monthNames.findIndex((name) => name.startsWith(written)) + 1;
  if (month < 1 || month > 12 || Number(dayOfMonth) > 31) return undefined;
  return dated(groups, today, (inYear) =>
    dayOfMonth ? oneDay(dayNumber(inYear, month, Number(dayOfMonth))) : months(inYear, month),
  );
}

/** The most specific first, since each takes its phrase out of the text. */
const rules: Rule[] = [
  rule(String.raw`${year}[-./] ?(?<month>\d{1,2})[-./] ?(?<date>\d{1,2})`, absolute),
  rule(`${date} (?:of )?${monthName}(?:,? ?${year})?`, absolute),
  rule(`${monthName} ${date}(?:,? ?${year})?`, absolute),
  rule(`${monthName},? (?:of )?${year}`, absolute),
  // "May" and "march" are months only where a date is expected.
  rule(`(?:in|of|during|since|last|early|late|mid)[ -]${monthName}`, absolute),
  rule(String.raw`${eastAsianYear}(?<month>\d{1,2}) ?[월月](?: ?(?<date>\d{1,2}) ?[일日号號])?`, absolute),
  ...seasons.map((names, index) =>
    rule(
      `(?:(?:last|this|in|in the|during|during the|지난|이번|올|この) ?|(?:${year}[년年]|(?<lastYear>${lastYear})|올해|今年)の? ?)(?:${names})(?: (?:of )?(?<laterYear>\\d{4}))?`,
      (groups, today) =>
        dated({ ...groups, year: groups.year ?? groups.laterYear }, today, (inYear) =>
          months(inYear, 3 * index + 3, 3),
        ),
    ),
  ),
  ...weekdays.flatMap((names, index) => [
    rule(`(?:(?:지난|저번) ?주 ?|先週の?|上[个個]?)(?:${names})`, (_, today) =>
      oneDay(shifted(today, 'week', -1).from + index),
    ),
    rule(`(?:last|지난|저번|この前の) ?(?:${names})`, (_, today) =>
      oneDay(today - ((partsOf(today).daysSinceMonday - index + 6) % 7) - 1),
    ),
  ]),
  ...unitWords.map(([names, unit]) =>
    rule(`(?<count>\\d{1,3}|${countWords.join('|')}) ?(?:${names}) ?(?:${ago})`, ({ count = '' }, today) =>
      shifted(today, unit, -(Number(count) || indexIn(countWords, count) + 1)),
    ),
  ),
  rule(`(?<count>${koreanDayCounts.join('|')}) ?(?:${ago})`, ({ count = '' }, today) =>
    oneDay(today - indexIn(koreanDayCounts, count) - 1),
  ),
  ...relativePhrases.map(([phrases, unit, steps]) =>
    rule(phrases, (_, today) => shifted(today, unit, steps)),
  ),
  rule(`(?:in|of|during) ${year}|(?<laterYear>(?:19|20)\\d\\d) ?[년年]`, (groups) =>
    months(Number(groups.year ?? groups.laterYear), 1, 12),
  ),
];

/** The periods that a text names, as seen from `today`. */
export function periodsIn(text: string, today: number): Period[] {
  const periods: Period[] = [];
  let rest = normalize(text).toLowerCase();
  for (const [pattern, read] of rules) {
    // `matchAll` copies the pattern, and V8 compiles a copy anew after a few collections.
    if (rest.search(pattern) < 0) continue;
    for (const match of rest.matchAll(pattern)) {
      if (periods.length === mostPeriods) return periods;
      const period = read(match.groups ?? {}, today);
      if (!period) continue;
      periods.push(period);
      rest = rest.replace(match[0], ' ');
    }
  }
  return periods;
}
