import { useNow } from '#app/lib/now.ts';
import { useSite } from '#app/lib/root-data.ts';
import { weekdayOf, type Weekday } from '#domain/novels/vocabulary.ts';
import { dayOf } from '#domain/time.ts';

/** In the site's time zone, which schedules follow. */
export function useToday(): Weekday {
  return weekdayOf(dayOf(new Date(useNow()), useSite().timeZone));
}
