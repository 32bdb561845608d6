import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { decode } from '#server/platform/decode.ts';
import { OperatorError, reasonOf } from '#server/platform/errors.ts';

const messageSchema = z.object({
  speaker: z.string(),
  dia_id: z.string(),
  text: z.string(),
  blip_caption: z.string().nullish(),
});

const questionSchema = z.object({
  question: z.string(),
  evidence: z.union([z.array(z.string()), z.string()]).nullish(),
  category: z.union([z.number(), z.string()]).nullish(),
});

const sampleSchema = z.object({
  conversation: z.record(z.string(), z.unknown()),
  qa: z.array(questionSchema),
  facts: z.array(z.object({ text: z.string(), evidence: z.array(z.string()) })).default([]),
});

export interface Sample {
  /** Who asks the questions. */
  asker: string | undefined;
  facts: { text: string; evidence: string[] }[];
  messages: { label: string; speaker: string; at: Date; text: string }[];
  /** `evidence` is empty for a question that is not scored. */
  questions: { text: string; evidence: string[] }[];
}

function check<Value>(schema: z.ZodType<Value>, value: unknown, where: string): Value {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new OperatorError(`${[where, ...(issue?.path ?? []).map(String)].join('.')}: ${issue?.message}.`);
}

/** The wall-clock time as if it were UTC. The file names no zone, and only the calendar day and the gaps matter. */
function readTime(value: unknown, where: string): Date {
  const written = typeof value === 'string' ? value.trim() : '';
  const spoken = /^(\d{1,2}:\d\d) ?([ap]m) on (\d{1,2} [a-z]+),? (\d{4})$/i.exec(written);
  const iso = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d))?/.exec(written);
  let time = NaN;
  if (spoken) time = Date.parse(`${spoken[3]} ${spoken[4]} ${spoken[1]} ${spoken[2]} UTC`);
  else if (iso) time = Date.parse(`${iso[1]}T${iso[2] ?? '00:00'}Z`);
  if (Number.isNaN(time))
    throw new OperatorError(`${where}: expected a time such as "1:56 pm on 8 May, 2023".`);
  return new Date(time);
}

function readMessages(conversation: Record<string, unknown>, where: string): Sample['messages'] {
  const sessions = Object.keys(conversation)
    .filter((key) => /^session_\d+$/.test(key))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  if (sessions.length === 0) throw new OperatorError(`${where}: expected session_1, a list of messages.`);
  return sessions.flatMap((session) => {
    const messages = check(z.array(messageSchema), conversation[session], `${where}.${session}`);
    if (messages.length === 0) return [];
    const at = readTime(conversation[`${session}_date_time`], `${where}.${session}_date_time`);
    return messages.map(({ dia_id, speaker, text, blip_caption }) => ({
      label: dia_id,
      speaker,
      at,
      text: blip_caption ? `${text}\n${blip_caption}` : text,
    }));
  });
}

function readQuestion({
  question,
  evidence,
  category,
}: z.infer<typeof questionSchema>): Sample['questions'][number] {
  const labels = [1, 2, 3, 4].includes(Number(category)) ? String(evidence).match(/D\d+:\d+/g) : [];
  return { text: question, evidence: [...new Set(labels)] };
}

async function readJson(file: string): Promise<unknown> {
  const bytes = await readFile(file).catch((error: Error) => {
    throw new OperatorError(`Could not read ${file}: ${error.message}`);
  });
  const text = decode(bytes);
  if (text === undefined) throw new OperatorError(`${file} cannot be read as text. Save it as UTF-8.`);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new OperatorError(`${file} is not valid JSON: ${reasonOf(error)}`);
  }
}

/** Reads conversations and their questions in the layout of the LoCoMo benchmark. */
export async function readDataset(file: string): Promise<Sample[]> {
  const json = await readJson(file);
  if (!Array.isArray(json))
    throw new OperatorError(`${file} must hold a list of { conversation, qa } objects.`);
  return json.map((entry, index) => {
    const where = `${file}: [${index}]`;
    const { conversation, qa, facts } = check(sampleSchema, entry, where);
    const asker =
      check(z.string().nullish(), conversation.speaker_a, `${where}.conversation.speaker_a`) ?? undefined;
    return {
      asker,
      facts,
      messages: readMessages(conversation, `${where}.conversation`),
      questions: qa.map(readQuestion),
    };
  });
}
