import { json, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import {
  Outlet,
  useLoaderData,
  type ClientLoaderFunctionArgs,
  type ShouldRevalidateFunctionArgs,
} from '@remix-run/react';
import { isbot } from 'isbot';
import { useState, type ReactElement } from 'react';
import { buyAndRead, readWithPass } from '#app/features/earnings/sales/buy.server.ts';
import { idParam } from '#app/features/novels/reading/params.server.ts';
import { quickly } from '#app/features/novels/reading/quickly.server.ts';
import type { ReaderData } from '#app/features/novels/reading/reader/episode.ts';
import { takeAhead } from '#app/features/novels/reading/reader/read-ahead.ts';
import { Reader } from '#app/features/novels/reading/reader/reader.tsx';
import { act, failureOf, field, load, numberField } from '#app/lib/action.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { imageUrl } from '#domain/base/images.ts';

export const handle: RouteHandle = { i18n: ['sales', 'wallet'], layout: 'bare' };
export const meta = pageMeta<'novels', typeof loader>('novels', (t, data) => {
  if (!data) return undefined;
  const { novel, label, title } = data.episode;
  return {
    title: `${novel.title} ${t('episodeNumber', { label })}`,
    description: title,
    image: novel.cover && imageUrl(novel.cover, 640),
  };
});

/** Not a crawler, and not a browser fetching ahead. */
function isPerson({ headers }: Request, signedIn: boolean): boolean {
  return !headers.has('Sec-Purpose') && (signedIn || !isbot(headers.get('User-Agent')));
}

export function loader({
  request,
  params,
  context: { api, signedIn, isDocument },
}: LoaderFunctionArgs): Promise<ReaderData> {
  const episodeId = idParam(params.episodeId);
  return load(request, async () => {
    const [episode, cast, play] = await Promise.all([
      api.reading.episode({ episodeId }),
      api.groups.castAt({ episodeId }),
      api.plays.offer({ episodeId }),
    ]);
    if (episode.novel.id !== idParam(params.novelId)) throw json({}, 404);
    // A tab that only refreshes its data has opened nothing.
    // A view that cannot be counted, as under a rate limit, must not keep anyone from reading.
    if (isDocument && episode.access !== 'locked' && isPerson(request, signedIn))
      await api.reading.open({ episodeId }).catch(failureOf);
    return { episode: { ...episode, cast, play }, settings: await api.reading.settings() };
  });
}

export async function clientLoader({ params, serverLoader }: ClientLoaderFunctionArgs): Promise<ReaderData> {
  return takeAhead(params.episodeId) ?? serverLoader<typeof loader>();
}

/** Opening, paging or closing the comments does not fetch the text again. */
export function shouldRevalidate(change: ShouldRevalidateFunctionArgs): boolean {
  const { currentUrl, nextUrl, currentParams, nextParams, formMethod } = change;
  const staysInEpisode = currentParams.episodeId === nextParams.episodeId && currentUrl.href !== nextUrl.href;
  return change.defaultShouldRevalidate && (formMethod !== undefined || !staysInEpisode);
}

export function action(args: ActionFunctionArgs): Promise<Response> {
  const { request, params } = args;
  const { reading } = args.context.api;
  const episodeId = idParam(params.episodeId);
  return act(request, (form) => {
    if (form.has('episodeId')) return buyAndRead(args, idParam(params.novelId), form);
    if (field(form, 'intent') === 'pass') return readWithPass(args, idParam(params.novelId), episodeId);
    if (field(form, 'intent') === 'play')
      return quickly(
        request,
        form,
        args.context.api.plays.enter({ episodeId }),
        'end',
        ({ id }) => `/chat/group/${id}`,
      );
    if (form.has('on'))
      return quickly(request, form, reading.like({ episodeId, liked: field(form, 'on') === 'true' }), 'end');
    if (form.has('rating')) {
      const stars = numberField(form, 'rating');
      return quickly(request, form, reading.rate({ episodeId, rating: stars === 0 ? null : stars }), 'end');
    }
    const blockId = field(form, 'mark') || field(form, 'unmark');
    return quickly(
      request,
      form,
      reading.setBookmark({ episodeId, blockId, marked: form.has('mark') }),
      `p-${blockId}`,
    );
  });
}

export default function EpisodePage(): ReactElement {
  const { episode, settings } = useLoaderData<typeof loader>();
  const aloud = useState(false);
  return (
    <>
      <Reader key={`${episode.id} ${episode.access}`} episode={episode} settings={settings} aloud={aloud} />
      <Outlet />
    </>
  );
}
