import type { exportFormats } from '#domain/chat/vocabulary.ts';

export interface Said {
  seq: number;
  sender: 'user' | 'character';
  name: string;
  text: string;
  replyToSeq: number | null;
  sentAt: Date;
  /** Every version where there are several, of which `chosen` is `text`. */
  alternatives?: string[];
  chosen?: number;
  forgotten?: boolean;
  isProse?: boolean;
}

interface Transcript {
  title: string;
  /** Says that the characters' words are an AI's. */
  notice: string;
  userName: string;
  exportedAt: Date;
  said: Said[];
}

function asTavern({ title, notice, userName, exportedAt, said }: Transcript): string {
  const header = {
    user_name: userName,
    character_name: said.find(({ sender }) => sender === 'character')?.name ?? title,
    create_date: said[0]?.sentAt ?? exportedAt,
    chat_metadata: { notice },
  };
  const lines = said.map(({ sender, name, text, sentAt, alternatives, chosen, forgotten = false }) => ({
    name,
    is_user: sender === 'user',
    is_system: forgotten,
    send_date: sentAt,
    mes: text,
    extra: {},
    swipes: alternatives,
    swipe_id: chosen,
    swipe_info: alternatives?.map(() => ({ send_date: sentAt, extra: {} })),
  }));
  return [header, ...lines].map((line) => JSON.stringify(line)).join('\n');
}

export function writeChat(
  format: (typeof exportFormats)[number],
  transcript: Transcript,
  timeZone: string,
): string {
  const { title, notice, exportedAt, said } = transcript;
  if (format === 'jsonl') return asTavern(transcript);
  if (format === 'json') return JSON.stringify({ title, notice, exportedAt, messages: said }, null, 2);
  const time = new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'short' });
  const blocks = said.map(({ sentAt, name, text }) => `[${time.format(sentAt)}] ${name}\n${text}`);
  return `${[`${title}\n${notice}`, ...blocks].join('\n\n')}\n`;
}
