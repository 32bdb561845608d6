import type { UserContext } from '#server/platform/context.ts';
import type { ExportedFile } from '#server/platform/feature.ts';

/** What every feature keeps about the member, each path once. */
export async function* filesOf(ctx: UserContext): AsyncGenerator<ExportedFile> {
  const seen = new Set<string>();
  for (const part of ctx.personalData)
    for await (const file of part.export?.(ctx) ?? []) {
      if (!seen.has(file.path)) yield file;
      seen.add(file.path);
    }
}
