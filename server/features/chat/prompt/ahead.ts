import { besideTransaction } from '#db/transactions.ts';
import type { UserContext } from '#server/platform/context.ts';
import { userNameIn } from '../conversation.ts';
import type { Line } from '../memory/lines.ts';
import type { Scene } from '../scene.ts';
import { composePrompt, type Composed } from './compose.ts';

/**
 * Begins the reply's prompt while the turn is still being saved, since the two take about as long. It sees only what is
 * committed, so call it with the user's lock and before the transaction has written anything.
 */
export function composeAhead(
  ctx: UserContext,
  scene: Scene,
  replyId: string,
  said: { id: string; message: string; replyToSeq?: number },
): Promise<Composed> | undefined {
  const { conversation, soleSpeaker: speaker } = scene;
  if (!speaker) return undefined;
  const line: Line = {
    id: said.id,
    seq: conversation.lastSeq + 1,
    speaker: userNameIn(ctx, conversation),
    speakerId: null,
    replyToSeq: said.replyToSeq ?? null,
    text: said.message,
    at: ctx.clock.now(),
    isDated: conversation.knowsTime,
  };
  const reply = {
    id: replyId,
    conversationId: conversation.id,
    seq: line.seq + 1,
    speakerId: speaker.character.id,
  };
  return besideTransaction(() => {
    const composing = composePrompt(ctx, scene, speaker, reply, {}, line);
    // A turn that is refused never waits for it.
    ctx.tasks.run('compose', () => composing);
    return composing;
  });
}
