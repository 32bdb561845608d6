import type { CreationInput } from '#domain/characters/creation.ts';
import { generatedSheet } from '#domain/characters/generated.ts';
import type { CharacterSheet } from '#domain/characters/sheet.ts';
import { generateValue, type Progress } from '#server/features/ai/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { composeSheet } from '../writing/compose.ts';
import { sheetPrompt } from '../writing/prompt.ts';

export const sheetCall = { tier: 'main', inputTokens: 5000, outputTokens: 6000 } as const;

export async function writeSheet(
  ctx: UserContext,
  soldAs: string,
  brief: CreationInput,
  progress: Progress,
): Promise<CharacterSheet> {
  await progress.reach('sheet');
  const generated = await generateValue(ctx, 'character-sheet', {
    prompt: sheetPrompt(brief, ctx.locale),
    schema: generatedSheet,
    tier: 'main',
    maxTokens: sheetCall.outputTokens,
    signal: progress.signal,
    soldAs,
    about: { brief, locale: ctx.locale, seed: progress.id },
  });
  return composeSheet(brief, generated);
}
