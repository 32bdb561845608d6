import type { AppLoadContext } from '@remix-run/node';
import { field, optionalField } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';

export type VaultDialogData =
  | { kind: 'favourites'; choices: Outputs['characters']['favouriteChoices'] }
  | { kind: 'delete' | 'upload'; id: string; name: string; version: number }
  | { kind: 'swap'; id: string; name: string; version: number; slots: Outputs['characters']['slots'] }
  | null;

/** What the dialog that the address names has to show. */
export async function loadVaultDialog(request: Request, { api }: AppLoadContext): Promise<VaultDialogData> {
  const search = new URL(request.url).searchParams;
  const kind = search.get('dialog');
  if (kind === 'favourites')
    return { kind, choices: await api.characters.favouriteChoices({ query: optionalField(search, 'find') }) };
  if (kind !== 'delete' && kind !== 'upload' && kind !== 'swap') return null;
  const { id, name, version } = await api.characters.get({ id: field(search, 'target') });
  if (kind === 'swap') return { kind, id, name, version, slots: await api.characters.slots() };
  return { kind, id, name, version };
}
