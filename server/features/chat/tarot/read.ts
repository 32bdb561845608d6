import { and, eq, isNull } from 'drizzle-orm';
import { z } from 'zod';
import { tarotDraws } from '#db/schema/chat/tarot.ts';
import { lockUser } from '#db/sql.ts';
import type { DrawnCard } from '#domain/chat/spreads.ts';
import { localeNames } from '#domain/locale.ts';
import { id } from '#domain/schemas.ts';
import { cleanText } from '#domain/text.ts';
import { generateValue } from '#server/features/ai/index.ts';
import { asData, suggestsSelfHarm } from '#server/features/base/index.ts';
import { paid, payment } from '#server/features/billing/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { translator } from '#server/platform/i18n.ts';
import { appendSaid, userNameIn } from '../conversation.ts';
import { announceChange } from '../memory/chat-job.ts';
import type { Partner } from '../partner.ts';
import { systemPrompt } from '../prompt/compose.ts';
import { noteOf } from '../prompt/steering.ts';
import { assertFit } from '../reply/fitness.ts';
import type { Scene } from '../scene.ts';
import { assertNotWriting, clearTail, lastMessage } from '../tail.ts';
import { ownDraw, sittingOf, toDrawView, type Draw, type DrawView } from './draw.ts';

export const readInput = payment.extend({ id });

interface NamedCard extends DrawnCard {
  /** Its position, name and direction. */
  label: string;
  keywords: string;
}

type Reading = NonNullable<Draw['reading']>;

const task = `Give the user a tarot reading in your character's voice, with no narration. Write two or three sentences for each card, in the order given, tying its position and direction to the question. Then give an overall reading that ends with one thing they can do. It is a game: never foretell death, illness or sure gain, and leave medical, legal and money decisions to people who know.`;

function nameCards({ locale }: UserContext, { cards }: Draw): NamedCard[] {
  const t = translator(locale);
  return cards.map((card) => {
    const direction = card.reversed ? 'reversed' : 'upright';
    const label = `${t(`tarot:positions.${card.position}`)} · ${t(`deck:${card.id}.name`)} (${t(`tarot:${direction}`)})`;
    return { ...card, label, keywords: t(`deck:${card.id}.${direction}`) };
  });
}

async function interpret(
  ctx: UserContext,
  scene: Scene,
  reader: Partner,
  draw: Draw,
  signal: AbortSignal,
): Promise<Reading> {
  const cards = nameCards(ctx, draw);
  const text = [
    task,
    noteOf(ctx, scene),
    asData('question', draw.question),
    ...cards.map(({ label, keywords }) => `${label}: ${keywords}`),
    `Answer in the question's language, or in ${localeNames[ctx.locale]} if that is unclear.`,
  ].join('\n');
  const written = await generateValue(ctx, 'tarot-reading', {
    prompt: { system: systemPrompt(ctx, scene, reader), messages: [{ role: 'user', text }] },
    schema: z.object({
      interpretations: z.array(z.string().min(1).max(700)).length(cards.length),
      overall: z.string().min(1).max(1200),
    }),
    tier: 'main',
    effort: 'low',
    maxTokens: 4096,
    signal,
    about: { question: draw.question, cards, locale: ctx.locale, seed: draw.id },
  });
  const reading = {
    interpretations: written.interpretations.map(cleanText),
    overall: cleanText(written.overall),
  };
  assertFit(ctx, scene, [...reading.interpretations, reading.overall].join('\n'));
  return reading;
}

/** The question and the reading become two messages, which the character remembers like any others. */
async function keepInChat(
  ctx: UserContext,
  { conversation }: Scene,
  reader: Partner,
  draw: Draw,
  reading: Reading,
): Promise<void> {
  const { db } = ctx;
  const unread = and(eq(tarotDraws.id, draw.id), isNull(tarotDraws.messageId));
  if ((await db.$count(tarotDraws, unread)) === 0) throw new AppError('tarot.drawGone', { status: 409 });
  await clearTail(ctx, conversation.id);
  const { id: speakerId, name } = reader.character;
  const parts = nameCards(ctx, draw).map(
    ({ label }, index) => `*${label}*\n${reading.interpretations[index] ?? ''}`,
  );
  await appendSaid(ctx, conversation.id, userNameIn(ctx, conversation), {
    sender: 'user',
    kind: 'tarot',
    text: draw.question,
    helpNotice: suggestsSelfHarm(draw.question),
  });
  await appendSaid(ctx, conversation.id, name, {
    id: draw.id,
    sender: 'character',
    speakerId,
    kind: 'tarot',
    text: [...parts, reading.overall].join('\n\n'),
  });
  await db.update(tarotDraws).set({ reading, messageId: draw.id }).where(unread);
}

/** A draw is read, and paid for, once. */
export async function readCards(ctx: UserContext, input: z.output<typeof readInput>): Promise<DrawView> {
  const draw = await ownDraw(ctx, input.id);
  if (draw.reading) return toDrawView(ctx, draw);
  const { scene, reader } = await ctx.db.transaction(async () => {
    await lockUser(ctx.db, ctx.user.id);
    assertNotWriting(await lastMessage(ctx, draw.conversationId));
    return sittingOf(ctx, draw);
  });
  await paid(
    ctx,
    { ...input, entryPoint: 'tarot-reading', request: draw.id },
    {
      async produce(signal) {
        await announceChange(ctx, draw.conversationId);
        return interpret(ctx, scene, reader, draw, signal);
      },
      async save(reading) {
        await keepInChat(ctx, scene, reader, draw, reading);
        return { id: draw.id, title: scene.title, url: `${scene.url}/tarot/${draw.id}` };
      },
    },
  ).finally(() => announceChange(ctx, draw.conversationId));
  return toDrawView(ctx, await ownDraw(ctx, draw.id));
}
