import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData, useOutletContext } from '@remix-run/react';
import type { ReactElement } from 'react';
import { episodePath } from '#app/features/novels/studio/paths.ts';
import { HistoryDialog, type HistoryData } from '#app/features/writing/editor/history/history-dialog.tsx';
import type { EpisodeAutosave } from '#app/features/writing/editor/saving/use-draft.ts';
import { act, field, load, optionalField, type Rejection } from '#app/lib/action.server.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import { useActionResult } from '#app/lib/submission.ts';

export function loader({
  request,
  params: { episodeId = '' },
  context,
}: LoaderFunctionArgs): Promise<HistoryData> {
  const { studio } = context.api;
  return load(request, async () => {
    const revisions = await studio.revisions.list({ episodeId });
    const id = optionalField(new URL(request.url).searchParams, 'revision') ?? revisions[0]?.id;
    return {
      revisions,
      episode: await studio.episodes.get({ id: episodeId }),
      chosen: id ? await studio.revisions.get({ episodeId, id }) : null,
    };
  });
}

export function action({ request, params, context }: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  const { novelId = '', episodeId = '' } = params;
  return act(request, async (form) => {
    await context.api.studio.revisions.restore({ episodeId, id: field(form, 'id') });
    return redirectWithFlash(episodePath(novelId, episodeId), context.t('editor:history.restored'));
  });
}

export default function History(): ReactElement {
  return (
    <HistoryDialog
      {...useLoaderData<typeof loader>()}
      autosave={useOutletContext<EpisodeAutosave>()}
      failure={useActionResult<typeof action>()?.failure}
    />
  );
}
