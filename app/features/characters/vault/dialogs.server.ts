import type { AppLoadContext } from '@remix-run/node';
import { field } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';

export type VaultDialogData =
  | { kind: 'favourites'; choices: Outputs['characters']['favouriteChoices'] }
  | { kind: 'delete' | 'upload'; id: string; name: string; version: number }
  | null;

/** What the dialog that the address names has to show. */
export async function loadVaultDialog(request: Request, { api }: AppLoadContext): Promise<VaultDialogData> {
  const search = new URL(request.url).searchParams;
  const kind = search.get('dialog');
  if (kind === 'favourites') return { kind, choices: await api.characters.favouriteChoices() };
  if (kind !== 'delete' && kind !== 'upload') return null;
  const { id, name, version } = await api.characters.get({ id: field(search, 'target') });
  return { kind, id, name, version };
}
