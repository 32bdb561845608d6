import { replace, type AppLoadContext, type LoaderFunctionArgs } from '@remix-run/node';
import { failureOf, field, load, optionalField } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { flashHeaders } from '#app/lib/flash.server.ts';

export type VaultDialogData =
  | { kind: 'favourites'; choices: Outputs['characters']['favouriteChoices'] }
  | { kind: 'delete' | 'upload'; id: string; name: string; version: number }
  | { kind: 'swap'; id: string; name: string; version: number; slots: Outputs['characters']['slots'] }
  | null;

/** `load` for a character's pages. Going back to one after deleting the character leads to the vault. */
export function loadCharacterPage<Data>(
  { request, context, params: { characterId: id = '' } }: LoaderFunctionArgs,
  read: (id: string) => Promise<Data>,
): Promise<Data> {
  return load(request, () =>
    read(id).catch(async (error: unknown) => {
      if (failureOf(error).status !== 404 || !(await context.api.characters.wasDeleted({ id }))) throw error;
      const headers = flashHeaders({ kind: 'info', message: context.t('vault:wasDeleted') });
      throw replace('/my-characters', { headers });
    }),
  );
}

/** What the dialog that the address names has to show. */
export async function loadVaultDialog(request: Request, { api }: AppLoadContext): Promise<VaultDialogData> {
  const search = new URL(request.url).searchParams;
  const kind = search.get('dialog');
  if (kind === 'favourites')
    return { kind, choices: await api.characters.favouriteChoices({ query: optionalField(search, 'find') }) };
  if (kind !== 'delete' && kind !== 'upload' && kind !== 'swap') return null;
  const target = { id: field(search, 'target') };
  if (await api.characters.wasDeleted(target)) return null;
  const { id, name, version } = await api.characters.get(target);
  if (kind === 'swap') return { kind, id, name, version, slots: await api.characters.slots() };
  return { kind, id, name, version };
}
