import { json, type ActionFunctionArgs, type LoaderFunctionArgs, type TypedResponse } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { chosenIn } from '#app/features/chat/groups/member-field.ts';
import { PlayForm } from '#app/features/chat/plays/play-form.tsx';
import { PlayList } from '#app/features/chat/plays/play-list.tsx';
import { novelPath } from '#app/features/novels/studio/paths.ts';
import { act, cursorOf, field, load, type Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { freshen } from '#app/lib/drafts/drafts.server.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';

export const handle: RouteHandle = { i18n: ['plays', 'groups'] };

type Page = { list: Outputs['plays']['list'] } | { settings: Outputs['plays']['get'] };

export function loader({
  request,
  params: { novelId = '', episodeId },
  context: { api },
}: LoaderFunctionArgs): Promise<Page> {
  return load(request, async () => {
    if (!episodeId) return { list: await api.plays.list({ novelId, ...cursorOf(request) }) };
    const settings = await api.plays.get({ episodeId });
    if (settings.novelId !== novelId) throw json({}, 404);
    return { settings };
  });
}

export function action({
  request,
  params: { episodeId = '' },
  context,
}: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  const { api, t } = context;
  return act(request, async (form) => {
    const { novelId, play } = await api.plays.get({ episodeId });
    freshen(context, form, { role: play?.role ?? '', scene: play?.scene ?? '' });
    await api.plays.save({
      episodeId,
      role: field(form, 'role'),
      scene: field(form, 'scene'),
      characterIds: chosenIn(form.keys()),
      isOpen: form.has('isOpen'),
    });
    return redirectWithFlash(`${novelPath(novelId)}/play`, t('studio:saved'));
  });
}

export default function Plays(): ReactElement {
  const page = useLoaderData<typeof loader>();
  return 'list' in page ? <PlayList {...page.list} /> : <PlayForm {...page.settings} />;
}
