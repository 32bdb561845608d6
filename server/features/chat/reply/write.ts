import { and, eq } from 'drizzle-orm';
import { messages, type RecallTrace } from '#db/schema/chat/chat.ts';
import { speechSoFar, withoutNarration } from '#domain/chat/narration.ts';
import { wholeSentences } from '#domain/chat/replies/shaper.ts';
import { cleanText } from '#domain/text.ts';
import { streamText } from '#server/features/ai/index.ts';
import { assertTextAllowed, romanceAllowed } from '#server/features/base/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { TextStream } from '#server/platform/text-streams.ts';
import { userNameIn } from '../conversation.ts';
import type { Partner } from '../partner.ts';
import { composePrompt } from '../prompt/compose.ts';
import { agesIn, type Scene } from '../scene.ts';
import type { Message } from '../views.ts';

export interface Attempt {
  scene: Scene;
  speaker: Partner;
  reply: Message;
  stream: TextStream;
  tier: 'main' | 'fast';
  /** For a remark that answers no message: what it is for, and what is said if the model fails. */
  occasion?: { direction: string; fallback: string };
}

export interface Written {
  /** Empty only when the user stopped it before the first token. */
  text: string;
  stopped: boolean;
  /** It ran into the length limit or a loop, and ends at its last whole sentence. */
  cutShort: boolean;
  recalled: RecallTrace;
}

/** While a reply grows, each new sentence is judged with this much of what came before. At its end, all of it is. */
const judgedContext = 200;
const maxReplyTokens = 2048;

export function stopTopic(conversationId: string): string {
  return `stop:${conversationId}`;
}

/** The stop button may be pressed on any instance, even before this listens. Returns the function that stops listening. */
function listenForStop(
  { db, events, tasks }: UserContext,
  reply: Message,
  stop: AbortController,
): () => void {
  const check = (): void =>
    tasks.run('check-stop', async () => {
      if ((await db.$count(messages, and(eq(messages.id, reply.id), messages.stopped))) > 0) stop.abort();
    });
  check();
  return events.listen(stopTopic(reply.conversationId), check);
}

/** What a model wrote meets the rules that a user must. */
function isFit(ctx: UserContext, { cast }: Scene, text: string): boolean {
  try {
    assertTextAllowed(text, { involvesMinor: !romanceAllowed(agesIn(ctx, cast)) });
    return true;
  } catch {
    return false;
  }
}

export function assertFit(ctx: UserContext, scene: Scene, text: string): void {
  if (!isFit(ctx, scene, text)) throw new AppError('safety.outputWithheld');
}

/** The whole sentences that reach past `from`, with a few before them. Half a word can look like a forbidden one. */
function latestSentences(text: string, from: number): string {
  const judged = wholeSentences(text.slice(0, Math.max(0, from - judgedContext)));
  return wholeSentences(text.slice(judged.length));
}

/** Streams one character's reply. */
export async function writeReply(ctx: UserContext, attempt: Attempt, signal: AbortSignal): Promise<Written> {
  const { scene, speaker, reply, stream, tier, occasion } = attempt;
  const { conversation, cast } = scene;
  const names = {
    own: speaker.character.name,
    user: userNameIn(ctx, conversation),
    others: cast.map(({ character }) => character.name),
  };
  const isSimple = conversation.mode === 'simple';
  const [stop, unfit] = [new AbortController(), new AbortController()];
  const stopListening = listenForStop(ctx, reply, stop);
  try {
    const composed = await composePrompt(ctx, scene, speaker, reply, occasion?.direction);
    let written = '';
    const answer = await streamText(ctx, occasion ? 'chat-remark' : 'chat-turn', {
      prompt: composed.prompt,
      tier,
      effort: 'low',
      maxTokens: maxReplyTokens,
      shape: { speech: names },
      signal,
      stop: AbortSignal.any([stop.signal, unfit.signal]),
      onText(delta) {
        const from = written.length;
        written += delta;
        if (wholeSentences(delta) && !isFit(ctx, scene, latestSentences(written, from))) unfit.abort();
        if (!unfit.signal.aborted) stream.show(isSimple ? speechSoFar(written) : written);
      },
      about: occasion ?? composed.about,
    });
    if (unfit.signal.aborted) throw new AppError('safety.outputWithheld');

    const said = cleanText(answer.text);
    assertFit(ctx, scene, said);
    const text = isSimple ? withoutNarration(said) : said;
    return { text, stopped: stop.signal.aborted, cutShort: answer.cutShort, recalled: composed.trace };
  } finally {
    stopListening();
  }
}
