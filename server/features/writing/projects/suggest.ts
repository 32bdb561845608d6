import { inArray } from 'drizzle-orm';
import { z } from 'zod';
import { characters } from '#db/schema/characters/characters.ts';
import { lockUser } from '#db/sql.ts';
import { adultAge } from '#domain/base/safety.ts';
import { concept } from '#domain/characters/generated.ts';
import { projectLimits } from '#domain/writing/vocabulary.ts';
import { generateValue, isRunningOn, withFreeCall } from '#server/features/ai/index.ts';
import { isMinor } from '#server/features/base/index.ts';
import {
  addTemporary,
  castOf,
  dropSuggestions,
  keepingKind,
  suggestionsFor,
} from '#server/features/characters/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { changeProject, ownProject } from './project.ts';
import { planningPrompt } from './prompt.ts';

const task = `Suggest ${projectLimits.suggestions} new characters for this novel.
- Fill the parts that the present cast leaves empty, such as a lead, an ally or an opponent. Repeat nobody.
- Each wants something that puts them in another's way, and has a name that fits the setting.`;

async function dropEarlier(ctx: UserContext, novelId: string): Promise<void> {
  const idle: string[] = [];
  for (const { id } of await suggestionsFor(ctx, novelId))
    if (!(await isRunningOn(ctx, id, keepingKind))) idle.push(id);
  await dropSuggestions(ctx, inArray(characters.id, idle));
}

/** A free call. Its characters take the place of earlier suggestions that were neither cast nor kept. */
export async function suggestCharacters(ctx: UserContext, novelId: string): Promise<void> {
  const project = await ownProject(ctx, novelId);
  const cast = await castOf(ctx, novelId);
  const isAdult = project.novel.ageRating === 'adult';
  const answer = await withFreeCall(ctx, () =>
    generateValue(ctx, 'character-suggestions', {
      prompt: planningPrompt(task, project, cast, isAdult ? `Every character is ${adultAge} or older.` : ''),
      schema: z.object({ characters: z.array(concept) }),
      tier: 'fast',
      maxTokens: 3000,
      signal: ctx.tasks.stopping,
      about: { novel: project.novel },
    }),
  );
  const fitting = answer.characters.filter(({ age }) => !(isAdult && isMinor(age)));

  await ctx.db.transaction(async () => {
    await lockUser(ctx.db, ctx.user.id);
    await changeProject(ctx, novelId, async ({ novel }) => {
      await dropEarlier(ctx, novelId);
      const added: boolean[] = [];
      for (const suggested of fitting.slice(0, projectLimits.suggestions))
        added.push(await addTemporary(ctx, novel, suggested));
      if (!added.includes(true)) throw new AppError('server.modelInvalid', { status: 503 });
    });
  });
}
