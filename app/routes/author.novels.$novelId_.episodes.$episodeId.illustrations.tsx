import {
  redirect,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type TypedResponse,
} from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { episodePath } from '#app/features/novels/studio/paths.ts';
import { IllustrationsDialog } from '#app/features/writing/editor/ai/illustrations-dialog.tsx';
import type { GalleryData } from '#app/features/writing/illustrations/gallery.tsx';
import { act, cursorOf, field, load, requestOf, type Rejection } from '#app/lib/action.server.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { useActionResult } from '#app/lib/submission.ts';

export const handle: RouteHandle = { i18n: ['illustrations', 'portraits'] };

export function loader({
  request,
  params: { novelId = '' },
  context,
}: LoaderFunctionArgs): Promise<GalleryData> {
  const { cursor } = cursorOf(request);
  return load(request, () => context.api.illustrations.gallery({ novelId, use: 'episode', cursor }));
}

/** With scripts, the editor puts the picture in itself. */
export function action({
  request,
  params,
  context: { api, t },
}: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  const { novelId = '', episodeId = '' } = params;
  const path = episodePath(novelId, episodeId);
  return act(request, async (form) => {
    const id = field(form, 'id');
    if (field(form, 'intent') === 'dismiss') {
      await api.generations.dismiss({ id });
      return redirect(`${path}/illustrations`, 303);
    }
    await api.illustrations.append({ id, episodeId, ...requestOf(form) });
    return redirectWithFlash(path, t('illustrations:history.appended'));
  });
}

export default function Illustrations(): ReactElement {
  return (
    <IllustrationsDialog
      gallery={useLoaderData<typeof loader>()}
      failure={useActionResult<typeof action>()?.failure}
    />
  );
}
