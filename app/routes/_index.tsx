import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { CharacterGrid } from '#app/features/characters/character-grid.tsx';
import { ChatRow } from '#app/features/chat/chat-row.tsx';
import { Hero } from '#app/features/home/hero.tsx';
import { load } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { Page } from '#app/ui/page.tsx';
import { SectionHeader } from '#app/ui/section-header.tsx';

export const handle: RouteHandle = { i18n: ['home', 'characters', 'personalities'] };
export const meta = pageMeta('home', () => undefined);

interface HomeData {
  characters: Outputs['characters']['list']['items'];
  chats: Outputs['chat']['list']['items'];
}

export function loader({ request, context: { api, signedIn } }: LoaderFunctionArgs): Promise<HomeData> {
  return load(request, async () => ({
    characters: (await api.characters.list()).items.slice(0, 10),
    chats: signedIn ? (await api.chat.list()).items.slice(0, 3) : [],
  }));
}

export default function Home(): ReactElement {
  const { t } = useTranslation('home');
  const { characters, chats } = useLoaderData<typeof loader>();
  return (
    <Page className="grid grid-cols-1 gap-12 sm:-mt-4">
      <Hero faces={characters} />
      {chats.length > 0 && (
        <section aria-labelledby="continue">
          <SectionHeader id="continue" title={t('continue')} moreTo="/chat" />
          <div className="grid grid-cols-1 gap-3 md:grid-cols-3">
            {chats.map((chat) => (
              <ChatRow key={chat.id} chat={chat} className="border p-4" />
            ))}
          </div>
        </section>
      )}
      {characters.length > 0 && (
        <section aria-labelledby="characters">
          <SectionHeader id="characters" title={t('newCharacters')} moreTo="/characters" />
          <CharacterGrid items={characters} />
        </section>
      )}
    </Page>
  );
}
