import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { Bookmark } from 'lucide-react';
import type { ReactElement } from 'react';
import { EpisodeLink } from '#app/features/novels/reading/library/episode-link.tsx';
import { RemoveButton } from '#app/features/novels/reading/library/remove-button.tsx';
import { Shelf, shelfRows } from '#app/features/novels/reading/library/shelf.tsx';
import { quickly } from '#app/features/novels/reading/quickly.server.ts';
import { act, cursorOf, field, load } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';

export function loader({ request, context }: LoaderFunctionArgs): Promise<Outputs['reading']['bookmarks']> {
  return load(request, () => context.api.reading.bookmarks(cursorOf(request)));
}

export function action({ request, context: { api } }: ActionFunctionArgs): Promise<Response> {
  return act(request, (form) => {
    const place = { episodeId: field(form, 'episodeId'), blockId: field(form, 'blockId') };
    return quickly(request, form, api.reading.setBookmark({ ...place, marked: false }));
  });
}

export default function Bookmarks(): ReactElement {
  const { t } = useTranslation('reading');
  const page = useLoaderData<typeof loader>();
  return (
    <Shelf name="bookmarks" icon={Bookmark} page={page}>
      <ul className={shelfRows}>
        {page.items.map(({ id, novel, episode, blockId, excerpt }) => (
          <li key={id}>
            <EpisodeLink novel={novel} episode={episode} blockId={blockId}>
              {excerpt ?? t('errors.paragraphGone')}
            </EpisodeLink>
            <RemoveButton label={t('library.unmark')} fields={{ episodeId: episode.id, blockId }} />
          </li>
        ))}
      </ul>
    </Shelf>
  );
}
