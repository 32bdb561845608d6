import { momentOf } from '#domain/novels/schedule.ts';
import { minute, second } from '#domain/time.ts';

const months = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

const epoch = /^\d{11,14}$/;
const zoned = /^\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-]\d\d:\d\d)$/;
/** ISO without an offset, `2024-3-3@21h05m09s` and `2024-3-3 @21h 05m 09s 120ms`. */
const numeric = /^(\d{4})-(\d\d?)-(\d\d?)(?:T| | ?@)(\d\d?)(?::|h ?)(\d\d?)(?:(?::|m ?)(\d\d?))?[\d.ms ]*$/;
/** `March 3, 2024 9:05pm`. */
const worded = /^([a-z]{3})[a-z]* (\d\d?), (\d{4}),? (\d\d?):(\d\d)(?::(\d\d))?\s?([ap])m$/i;

/** Year, month, day, hour, minute and second. */
function partsOf(text: string): number[] | undefined {
  const [, name, day, year, hour, minutes, seconds = 0, half] = worded.exec(text) ?? [];
  if (!name)
    return numeric
      .exec(text)
      ?.slice(1)
      .map((part: string | undefined) => Number(part ?? 0));
  const hours = (Number(hour) % 12) + (half?.toLowerCase() === 'p' ? 12 : 0);
  return [year, months.indexOf(name.toLowerCase()) + 1, day, hours, minutes, seconds].map(Number);
}

/** Reads SillyTavern's dates as milliseconds, or as NaN. One without an offset is what the clocks of `timeZone` show. */
export function dateReader(timeZone: string): (written: string | number) => number {
  // Asking for an offset is slow, and a chat has many messages in one hour.
  const hours = new Map<string, number>();
  return (written) => {
    const text = String(written).trim();
    if (epoch.test(text)) return Number(text);
    if (zoned.test(text)) return Date.parse(text);
    const [year, month, day, hour, minutes = 0, seconds = 0] = partsOf(text) ?? [];
    const two = (part = 0): string => String(part).padStart(2, '0');
    const wall = `${year}-${two(month)}-${two(day)}T${two(hour)}:00`;
    if (Number.isNaN(Date.parse(`${wall}Z`)) || year === undefined) return Number.NaN;
    const start = hours.get(wall) ?? momentOf(wall, timeZone).getTime();
    hours.set(wall, start);
    return start + minutes * minute + seconds * second;
  };
}
