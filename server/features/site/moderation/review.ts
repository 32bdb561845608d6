import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { users } from '#db/schema/accounts/accounts.ts';
import { characters } from '#db/schema/characters/characters.ts';
import { plays } from '#db/schema/chat/plays.ts';
import { comments } from '#db/schema/community/comments.ts';
import { tips } from '#db/schema/earnings/tips.ts';
import { episodeTexts, novels } from '#db/schema/novels/novels.ts';
import { only } from '#db/sql.ts';
import { documentText } from '#domain/novels/document.ts';
import { hasRole } from '#domain/roles.ts';
import { sheetShownTo, storyShownTo } from '#server/features/characters/index.ts';
import { noticesOf } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { content, findContent, type ContentRef } from './content.ts';
import { readReports, report, reportsOn } from './queue.ts';

export const review = z.object({
  content: content.nullable(),
  /** Its words, since a moderator cannot open the page of something paid or hidden. */
  text: z.string(),
  /** The latest. */
  reports: z.array(report),
});

const reportsShown = 50;

function wordsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(wordsIn) : [];
}

async function textsOf(ctx: UserContext, { kind, id }: ContentRef): Promise<string[]> {
  const { db, user } = ctx;
  switch (kind) {
    case 'character': {
      const character = only(await db.select().from(characters).where(eq(characters.id, id)));
      const { tagline, greeting, personality, relationships, appearance, background, speech, preferences } =
        sheetShownTo(user, character);
      const { description, traits, quirks } = personality;
      const { withUser, history } = relationships;
      const story = storyShownTo(user, character);
      return wordsIn([
        character.introduction,
        tagline,
        greeting,
        character.card?.data.alternate_greetings,
        story?.people,
        story?.values.map(({ name, rule, start }) => [name, rule, start]),
        description,
        traits,
        quirks,
        withUser,
        history,
        appearance,
        background,
        speech,
        preferences,
        hasRole(user, 'admin') && character.secret,
      ]);
    }
    case 'novel': {
      const { penName, description, tags } = only(await db.select().from(novels).where(eq(novels.id, id)));
      const notices = (await noticesOf(ctx, id)).flatMap(({ title, body }) => [title, body]);
      return [penName ?? '', description, tags.map((tag) => `#${tag}`).join(' '), ...notices];
    }
    case 'episode': {
      const text = only(await db.select().from(episodeTexts).where(eq(episodeTexts.episodeId, id)));
      const play = await db
        .select({ role: plays.role, scene: plays.scene })
        .from(plays)
        .where(eq(plays.episodeId, id));
      return [documentText(text.document), text.authorNote, ...wordsIn(play)];
    }
    case 'profile': {
      const { isBioPublic, statusMessage, bio } = only(await db.select().from(users).where(eq(users.id, id)));
      return isBioPublic ? [statusMessage, bio] : [];
    }
    case 'tip':
      return (await db.select().from(tips).where(eq(tips.id, id))).map((row) => row.message);
    case 'comment':
      return (await db.select().from(comments).where(eq(comments.id, id))).map((row) => row.content);
  }
}

export async function reviewContent(ctx: UserContext, ref: ContentRef): Promise<z.input<typeof review>> {
  const [found] = await findContent(ctx, [ref]);
  const reports = await readReports(ctx, reportsOn(ref), reportsShown);
  if (!found && reports.length === 0) throw new AppError('moderation.gone', { status: 404 });
  // An episode may be paid, so it takes a report to open its text to staff.
  const mayRead = found && (ref.kind !== 'episode' || reports.length > 0);
  const texts = mayRead ? await textsOf(ctx, ref) : [];
  return { content: found ?? null, text: texts.filter(Boolean).join('\n'), reports };
}
