import { asc } from 'drizzle-orm';
import { z } from 'zod';
import { episodes } from '#db/schema/novels/novels.ts';
import { id } from '#domain/schemas.ts';
import { isRunningOn } from '#server/features/ai/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { translator } from '#server/platform/i18n.ts';
import { episodeWriting, ownEpisode, ownNovel } from '../access.ts';
import { inList } from './order.ts';

/** With no episode, for publishing the novel's drafts together. */
export const warningsInput = z.object({ novelId: id, id: id.optional() });

const codes = ['beingWritten', 'scheduledBefore', 'draftBefore', 'hidden', 'serialOff'] as const;
export const publishWarnings = z.array(z.object({ code: z.enum(codes), message: z.string() }));

/** What an author who publishes now might not expect. */
export async function warningsFor(
  ctx: UserContext,
  input: z.output<typeof warningsInput>,
): Promise<z.input<typeof publishWarnings>> {
  const { db, locale, config } = ctx;
  const t = translator(locale);
  const novel = await ownNovel(ctx, input.novelId);
  const episode = input.id ? (await ownEpisode(ctx, input.id)).episode : undefined;
  if (episode && episode.novelId !== novel.id) throw new AppError('novels.episodeNotFound', { status: 404 });
  const isWaiting = inList(novel.id, 'waiting');
  const waiting = await db
    .select({ number: episodes.number, title: episodes.title, at: episodes.scheduledAt })
    .from(episodes)
    .where(isWaiting)
    .orderBy(asc(episodes.number));
  const place = (episode ?? waiting.findLast(({ at }) => !at))?.number ?? 0;
  const before = episode?.status === 'published' ? [] : waiting.filter(({ number }) => number < place);
  const scheduled = before.findLast(({ at }) => at);
  const draft = episode && before.find(({ at }) => !at);
  const subject = episode?.id ?? db.select({ id: episodes.id }).from(episodes).where(isWaiting);
  const clock = {
    timeZone: config.timeZone,
    dateStyle: 'medium',
    timeStyle: 'short',
    hour12: false,
  } as const;

  const found = {
    beingWritten: (await isRunningOn(ctx, subject, episodeWriting)) && {},
    scheduledBefore: scheduled?.at && {
      title: scheduled.title,
      time: scheduled.at.toLocaleString(locale, clock),
    },
    draftBefore: draft && { title: draft.title || t('studio:untitled') },
    hidden: Boolean(episode?.hiddenReason ?? novel.hiddenReason) && {},
    serialOff: !novel.isActive && {},
  };
  return codes.flatMap((code) => {
    const params = found[code];
    return params ? [{ code, message: t(`studio:warnings.${code}`, params) }] : [];
  });
}
