import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { priceOf, warningsOf } from '#app/features/novels/studio/forms.server.ts';
import { novelPath } from '#app/features/novels/studio/paths.ts';
import { PublishDialog, type PublishData } from '#app/features/writing/editor/publish-dialog.tsx';
import { act, field, load, numberField, type Rejection } from '#app/lib/action.server.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import { useActionResult } from '#app/lib/submission.ts';

export function loader({ request, params, context }: LoaderFunctionArgs): Promise<PublishData> {
  const { episodes } = context.api.studio;
  return load(request, async () => {
    const episode = await episodes.get({ id: params.episodeId ?? '' });
    const warnings = await warningsOf(context.api, { novelId: episode.novelId, id: episode.id });
    if (episode.status !== 'draft' || episode.price > 0) return { episode, warnings, price: episode.price };
    const { items } = await episodes.list({ novelId: episode.novelId, list: 'published' });
    return { episode, warnings, price: items[0]?.price ?? 0 };
  });
}

export function action({ request, params, context }: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  const { novelId = '', episodeId: id = '' } = params;
  return act(request, async (form) => {
    const at = field(form, 'when') === 'later' ? field(form, 'at') : undefined;
    await context.api.studio.episodes.publish({
      id,
      at,
      version: numberField(form, 'version'),
      ...priceOf(form),
    });
    return redirectWithFlash(
      novelPath(novelId),
      context.t(at ? 'editor:publish.scheduled' : 'editor:publish.done'),
    );
  });
}

export default function Publish(): ReactElement {
  return <PublishDialog {...useLoaderData<typeof loader>()} rejection={useActionResult<typeof action>()} />;
}
