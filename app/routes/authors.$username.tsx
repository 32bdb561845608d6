import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { Ellipsis } from 'lucide-react';
import type { ReactElement } from 'react';
import { CharacterGrid } from '#app/features/characters/character-grid.tsx';
import { FollowButton } from '#app/features/community/audience/character-audience.tsx';
import { MemberItems, MuteForm } from '#app/features/community/audience/mute-form.tsx';
import { NovelGrid } from '#app/features/novels/reading/novel-grid.tsx';
import { cursorOf, load, optionalField } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Avatar } from '#app/ui/avatar.tsx';
import { Button } from '#app/ui/button.tsx';
import { Menu } from '#app/ui/menu.tsx';
import { NextPageLink } from '#app/ui/next-page-link.tsx';
import { Page } from '#app/ui/page.tsx';
import { SectionHeader } from '#app/ui/section-header.tsx';
import { imageSource } from '#domain/base/images.ts';

export { audienceAction as action } from '#app/features/community/audience/audience.server.ts';

export const handle: RouteHandle = { i18n: ['audience', 'characters', 'personalities', 'novels', 'reading'] };
export const meta = pageMeta<'reading', typeof loader>('reading', (_t, data) => ({
  title: data?.creator.name,
  description:
    data &&
    [...data.novels.items.map(({ title }) => title), ...data.characters.items.map(({ name }) => name)]
      .slice(0, 5)
      .join(' · '),
}));

interface CreatorData {
  creator: Outputs['audience']['creator'];
  characters: Outputs['characters']['list'];
  novels: Outputs['reading']['novels'];
  author: Outputs['reading']['author'] | null;
}

export function loader({
  request,
  params: { username = '' },
  context: { api },
}: LoaderFunctionArgs): Promise<CreatorData> {
  const cursor = optionalField(new URL(request.url).searchParams, 'characters');
  return load(request, async () => {
    const creator = await api.audience.creator({ username });
    const characters = await api.characters.list({ creator: username, cursor });
    const novels = await api.reading.novels({ author: username, sort: 'updated', ...cursorOf(request) });
    return {
      creator,
      characters,
      novels,
      author: novels.items[0] ? await api.reading.author({ username }) : null,
    };
  });
}

export default function CreatorPage(): ReactElement {
  const { t } = useTranslation(['audience', 'reading']);
  const format = useFormat();
  const { creator, characters, novels, author } = useLoaderData<typeof loader>();
  const { id, name, muted } = creator;
  const figures = (...counts: [string, number][]): string =>
    counts.map(([label, count]) => `${label} ${format.count(count)}`).join(' · ');
  return (
    <Page>
      <header className="mb-8 flex flex-wrap items-center gap-5 border-b pb-8 md:gap-x-8">
        <Avatar name={name} {...imageSource(creator.photo, 160)} size="xl" />
        <div className="min-w-40 flex-1">
          <h1 className="type-display">{name}</h1>
          {creator.statusMessage && <p className="text-text-2">{creator.statusMessage}</p>}
          <p className="mt-1 text-text-3">{figures([t('followers'), creator.followerCount])}</p>
        </div>
        {!creator.isMe && (
          <div className="flex items-center justify-between gap-1 max-sm:w-full">
            <FollowButton creator={creator} />
            <Menu
              key={muted}
              trigger={<Ellipsis size={20} />}
              label={t('more', { name })}
              className="ml-auto"
            >
              <MemberItems memberId={id} muted={muted} />
            </Menu>
          </div>
        )}
        {creator.bio && (
          <div className="w-full">
            <p className="max-w-2xl whitespace-pre-line text-text-2">{creator.bio}</p>
          </div>
        )}
      </header>
      <div id="work" className="grid scroll-mt-24 grid-cols-1 gap-12">
        {muted !== 'none' && (
          <div className="grid justify-items-center gap-4 py-10 text-center text-text-2">
            {t(`state.${muted}`)}
            <MuteForm memberId={id} level="none">
              <Button type="submit">{t(`undo.${muted}`)}</Button>
            </MuteForm>
          </div>
        )}
        {characters.items.length > 0 && (
          <section>
            <SectionHeader
              title={figures([t('characters'), creator.characters.count])}
              note={figures([t('chats'), creator.characters.chats], [t('likes'), creator.characters.likes])}
            />
            <CharacterGrid items={characters.items} />
            <NextPageLink cursor={characters.nextCursor} name="characters" />
          </section>
        )}
        {author && (
          <section id="novels" className="scroll-mt-24">
            <SectionHeader
              title={figures([t('novels'), author.novelCount])}
              note={figures(
                [t('reading:counts.episodes'), author.episodeCount],
                [t('reading:counts.views'), author.viewCount],
                [t('reading:novel.favorite'), author.favoriteCount],
              )}
            />
            <NovelGrid items={novels.items} eager={characters.items.length === 0} />
            <NextPageLink cursor={novels.nextCursor} hash="#novels" />
          </section>
        )}
      </div>
    </Page>
  );
}
