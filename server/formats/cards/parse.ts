import { parse, YAMLParseError } from 'yaml';
import { isRecord } from '#domain/characters/cards/fields.ts';
import { cleanText } from '#domain/text.ts';
import { AppError } from '#server/platform/errors.ts';
import { tooLarge } from '../bytes.ts';
import { decodeText } from '../text.ts';
import { cardLimits } from './limits.ts';

/** Every string as we store text, so that the whole card fits a JSON column. */
function clean(value: unknown, depth = 0): unknown {
  if (depth > cardLimits.depth) throw new AppError('files.tooComplex');
  if (typeof value === 'string') return cleanText(value);
  if (Array.isArray(value)) return value.map((item) => clean(item, depth + 1));
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).map(
    ([key, item]) => [cleanText(key), clean(item, depth + 1)] as const,
  );
  return Object.fromEntries(entries.filter(([key]) => key !== '__proto__'));
}

function textOf(bytes: Buffer): string {
  if (bytes.length > cardLimits.textBytes) throw tooLarge('files.cardTextTooLarge', cardLimits.textBytes);
  // A card copied out of a chat with a model still has its code fence.
  const text = decodeText(bytes)
    .trim()
    .replace(/^```\w*|```$/g, '');
  if (text === '') throw new AppError('files.empty');
  return text;
}

export function parseJson(bytes: Buffer): unknown {
  const text = textOf(bytes);
  try {
    return clean(JSON.parse(text));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const position = /position (\d+)/.exec(error.message)?.[1];
    if (position === undefined) throw new AppError('files.jsonInvalid');
    const line = text.slice(0, Number(position)).split(/\r\n?|\n/).length;
    throw new AppError('files.jsonInvalidAt', { params: { line } });
  }
}

export function parseYaml(bytes: Buffer): unknown {
  const text = cleanText(textOf(bytes));
  let value: unknown;
  try {
    value = parse(text, {
      version: '1.2',
      logLevel: 'error',
      uniqueKeys: false,
      maxAliasCount: 20,
      resolveKnownTags: false,
    });
  } catch (error) {
    // Its other errors are about aliases and depth.
    if (!(error instanceof YAMLParseError)) throw new AppError('files.tooComplex');
    throw new AppError('files.yamlInvalidAt', { params: { line: error.linePos?.[0].line ?? 1 } });
  }
  return clean(value);
}
