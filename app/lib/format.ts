import { useMemo } from 'react';
import { day, hour, minute } from '#domain/time.ts';
import { useNow } from './now.ts';
import { useRootData } from './root-data.ts';
import { useTranslation, type Translate } from './texts.ts';

type Moment = string | number | Date;

export interface Format {
  number: (value: number) => string;
  /** 999, then 1.2k. */
  count: (value: number) => string;
  /** Takes the smallest unit: won, or cents. */
  money: (amount: number, currency?: 'KRW' | 'USD') => string;
  date: (moment: Moment) => string;
  time: (moment: Moment) => string;
  dateTime: (moment: Moment) => string;
  /** "Just now", minutes, hours or days ago, and the date from 30 days on. */
  relative: (moment: Moment) => string;
  /** Days and hours, hours and minutes, minutes, or "expired". */
  timeLeft: (until: Moment) => string;
}

interface FormatOptions {
  locale: string;
  timeZone: string;
  now: number;
  t: Translate<'common'>;
}

const formatters = new Map<string, unknown>();

/** Formatters are slow to build, and a list asks for the same one in every row. */
export function kept<Options extends object, Formatter>(
  Kind: new (locale: string, options: Options) => Formatter,
  locale: string,
  options: Options,
): Formatter {
  const key = `${Kind.name} ${locale} ${JSON.stringify(options)}`;
  if (!formatters.has(key)) formatters.set(key, new Kind(locale, options));
  return formatters.get(key) as Formatter;
}

export function formatDate(locale: string, options: Intl.DateTimeFormatOptions, moment: Moment): string {
  return kept(Intl.DateTimeFormat, locale, options).format(new Date(moment));
}

function formatTenths(locale: string, value: number): string {
  const options = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return kept(Intl.NumberFormat, locale, options).format(value);
}

export function createFormat({ locale, timeZone, now, t }: FormatOptions): Format {
  const date = (moment: Moment): string => formatDate(locale, { timeZone, dateStyle: 'long' }, moment);

  // Node and browsers disagree on AM and PM and the space beside them, which would break hydration.
  function time(moment: Moment): string {
    const clock = formatDate('en-GB', { timeZone, timeStyle: 'short' }, moment);
    const hours = Number(clock.slice(0, 2));
    const onDial = locale === 'ja' ? hours % 12 : hours % 12 || 12;
    return t(hours < 12 ? 'format.am' : 'format.pm', { time: `${onDial}${clock.slice(2)}` });
  }

  function relative(moment: Moment): string {
    const age = now - new Date(moment).getTime();
    if (age < minute) return t('format.justNow');
    if (age >= 30 * day) return date(moment);
    const [size, unit] =
      age < hour
        ? ([minute, 'minute'] as const)
        : age < day
          ? ([hour, 'hour'] as const)
          : ([day, 'day'] as const);
    return kept(Intl.RelativeTimeFormat, locale, {}).format(-Math.floor(age / size), unit);
  }

  function timeLeft(until: Moment): string {
    const left = new Date(until).getTime() - now;
    if (left <= 0) return t('format.expired');
    const days = Math.floor(left / day);
    const hours = Math.floor((left % day) / hour);
    const minutes = Math.floor((left % hour) / minute);
    if (days > 0) return t('format.daysHours', { days, hours });
    if (hours > 0) return t('format.hoursMinutes', { hours, minutes });
    return t('format.minutes', { minutes: Math.max(minutes, 1) });
  }

  return {
    number: (value) => value.toLocaleString(locale),
    count: (value) => (value > 999 ? `${formatTenths(locale, value / 1000)}k` : value.toLocaleString(locale)),
    money: (amount, currency = 'KRW') =>
      (currency === 'USD' ? amount / 100 : amount).toLocaleString(locale, {
        style: 'currency',
        currency,
        currencyDisplay: currency === 'KRW' ? 'narrowSymbol' : 'symbol',
      }),
    date,
    time,
    dateTime: (moment) => `${date(moment)} ${time(moment)}`,
    relative,
    timeLeft,
  };
}

/** Numbers and dates in the reader's language and the site's time zone. */
export function useFormat(): Format {
  const { t } = useTranslation('common');
  const { locale, site } = useRootData();
  const now = useNow();
  return useMemo(
    () => createFormat({ locale, timeZone: site.timeZone, now, t }),
    [locale, site.timeZone, now, t],
  );
}
