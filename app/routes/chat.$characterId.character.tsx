import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { ImageDialog } from '#app/features/characters/portraits/image-dialog.tsx';
import type { Profile, Workshop } from '#app/features/characters/profile/types.ts';
import { CharacterDialog } from '#app/features/chat/dialogs/character-dialog.tsx';
import { useRoomLink } from '#app/features/chat/room.ts';
import { load } from '#app/lib/action.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';

export { characterAction as action } from '#app/features/characters/actions/action.server.ts';
export { DialogError as ErrorBoundary } from '#app/features/chat/dialogs/room-dialog.tsx';

export const handle: RouteHandle = { i18n: ['profile', 'portraits'] };

export function loader({
  request,
  context: { api },
  params: { characterId: chatId = '' },
}: LoaderFunctionArgs): Promise<{ character: Profile; workshop: Workshop | null }> {
  const editsImage = new URL(request.url).searchParams.get('dialog') === 'image';
  return load(request, async () => {
    const id = (await api.chat.settings({ chatId })).characterId ?? chatId;
    return {
      character: await api.characters.get({ id }),
      workshop: editsImage ? await api.characters.workshop({ id }) : null,
    };
  });
}

export default function CharacterDetails(): ReactElement {
  const { character, workshop } = useLoaderData<typeof loader>();
  const link = useRoomLink();
  return workshop ? (
    <ImageDialog workshop={workshop} mode="edit" closeTo={link('character')} />
  ) : (
    <CharacterDialog character={character} />
  );
}
