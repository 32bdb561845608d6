import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { defaultLocale, locales } from '#domain/locale.ts';

const root = new URL('../app/locales/', import.meta.url);
const pluralSuffix = /_(zero|one|two|few|many|other)$/;
// The particles whose form depends on the syllable before them, perhaps after a closing quote or tag.
const bareParticle =
  /\{\{[^}/]*\}\}(?:[’”'"」』)]|<\/\w+>)*(?:은|는|이|가|을|를|과|와|아|야|으로|로|이랑|랑|이나|나|이에요|예요|이라고|라고|이야|이가)(?![가-힣])/;

function files(locale: string) {
  return readdirSync(new URL(`${locale}/`, root)).sort();
}

function flatten(value: unknown, path: string[] = []): [string, unknown][] {
  if (typeof value !== 'object' || value === null) return [[path.join('.'), value]];
  return Object.entries(value).flatMap(([key, child]) => flatten(child, [...path, key]));
}

function texts(locale: string, file: string) {
  return flatten(JSON.parse(readFileSync(new URL(`${locale}/${file}`, root), 'utf8'))) as [string, string][];
}

/** Placeholder names without their formatters, and the tags of rich text. */
function placeholders(text: string) {
  const names = [...text.matchAll(/\{\{-?\s*([\w.]+)[^}]*\}\}|(<\/?\w+\/?>)/g)].map(
    ([, name, tag]) => name ?? tag,
  );
  return [...new Set(names)].sort();
}

const baseKey = (key: string) => key.replace(pluralSuffix, '');
const keysWhere = (entries: [string, string][], isWrong: (text: string, key: string) => boolean) =>
  entries.filter(([key, text]) => isWrong(text, key)).map(([key]) => key);

test('the particle rule tells a bare particle from a chosen one', () => {
  for (const text of ['{{name}}이 왔어요', '‘{{name}}’을 지울까요?', '{{name}}와'])
    expect(text).toMatch(bareParticle);
  for (const text of ['{{name, 이/가}} 왔어요', '{{name, 와/과}}는', '{{name}}에게', '{{count}}가지'])
    expect(text).not.toMatch(bareParticle);
});

test('every namespace has typed keys', () => {
  const typed = [...readFileSync(new URL('resources.ts', root), 'utf8').matchAll(/'\.\/ko\/(.+\.json)'/g)];
  expect(typed.map(([, file]) => file).sort()).toEqual(files(defaultLocale));
});

describe.each(locales)('%s', (locale) => {
  test('has every namespace', () => {
    expect(files(locale)).toEqual(files(defaultLocale));
  });

  describe.each(files(defaultLocale))('%s', (file) => {
    test('has no empty text', () => {
      expect(
        keysWhere(texts(locale, file), (text) => typeof text !== 'string' || text.trim() === ''),
      ).toEqual([]);
    });

    test('has every plural form that the language needs', () => {
      const keys = texts(locale, file).map(([key]) => key);
      const { pluralCategories } = new Intl.PluralRules(locale).resolvedOptions();
      const missing = keys
        .filter((key) => pluralSuffix.test(key) && !keys.includes(baseKey(key)))
        .flatMap((key) => pluralCategories.map((category) => `${baseKey(key)}_${category}`))
        .filter((key) => !keys.includes(key));
      expect(missing).toEqual([]);
    });

    if (locale === defaultLocale) {
      test('lets a formatter choose the particle after a placeholder', () => {
        expect(keysWhere(texts(locale, file), (text) => bareParticle.test(text))).toEqual([]);
      });
      return;
    }

    test('has the same keys as Korean', () => {
      const keys = (language: string) =>
        [...new Set(texts(language, file).map(([key]) => baseKey(key)))].sort();
      expect(keys(locale)).toEqual(keys(defaultLocale));
    });

    test('has the same placeholders as Korean', () => {
      const korean = new Map(texts(defaultLocale, file).map(([key, text]) => [baseKey(key), text]));
      const differs = (text: string, key: string) => {
        // A form for none or one may spell the number out.
        const needed = (name: string) => name !== 'count' || !/_(zero|one)$/.test(key);
        const expected = placeholders(korean.get(baseKey(key)) ?? '');
        return placeholders(text).filter(needed).join() !== expected.filter(needed).join();
      };
      expect(keysWhere(texts(locale, file), differs)).toEqual([]);
    });

    test('has no Hangul left', () => {
      expect(keysWhere(texts(locale, file), (text) => /\p{Script=Hangul}/u.test(text))).toEqual([]);
    });
  });
});
