import {
  json,
  redirect,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type TypedResponse,
} from '@remix-run/node';
import {
  isRouteErrorResponse,
  useActionData,
  useLoaderData,
  useRouteError,
  type ShouldRevalidateFunction,
} from '@remix-run/react';
import type { ReactElement } from 'react';
import { v4 as newId } from 'uuid';
import { editorPagePath, episodePath } from '#app/features/novels/studio/paths.ts';
import { ErrorPage } from '#app/features/site/shell/error-page.tsx';
import { RescueForm } from '#app/features/writing/editor/saving/rescue-form.tsx';
import { Workspace, type WorkspaceData } from '#app/features/writing/editor/workspace.tsx';
import { act, field, load, numberField, type Rejection } from '#app/lib/action.server.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';

export const handle: RouteHandle = {
  i18n: ['editor', 'studio', 'novels', 'aiEpisodes', 'enhancements', 'styles', 'wallet'],
  layout: 'full',
};
export const meta = pageMeta<'editor', typeof loader>(
  'editor',
  (t, data) => data && t('pageTitle', { novel: data.novel.title }),
);

/** How many episodes the rail shows on each side of the open one. */
const reach = 8;
const pages = ['history', 'preview', 'publish', 'illustrate', 'illustrations', 'ai-record', 'ai-episode'];

export function loader({ request, params, context }: LoaderFunctionArgs): Promise<WorkspaceData> {
  const { api } = context;
  const { novels, episodes } = api.studio;
  const { episodeId = '' } = params;
  return load(request, async () => {
    // Before the draft, so that a text which arrives between the two is in one of them.
    const [writing] = await api.aiEpisodes.list({ episodeId });
    const episode = await episodes.get({ id: episodeId });
    const { novelId, number } = episode;
    const isPublished = episode.status === 'published';
    const waiting = await episodes.list({
      novelId,
      list: 'waiting',
      from: isPublished ? 1 : Math.max(1, number - reach),
    });
    const published = await episodes.list({
      novelId,
      list: 'published',
      from: isPublished ? number + reach : undefined,
    });
    const nearby = [
      ...waiting.items.slice(0, isPublished ? 3 : 2 * reach).reverse(),
      ...published.items.slice(0, 2 * reach),
    ];
    return {
      episode,
      nearby,
      novel: await novels.get({ id: novelId }),
      writing: writing && writing.status !== 'done' && !writing.isDismissed ? writing : null,
      enhancements: (await api.enhancements.list({ episodeId })).filter(({ isDismissed }) => !isDismissed),
      enhancementQuote: await api.enhancements.quote(),
      hasOwnStyle: (await api.partner.notes({ novelId })).style.text !== '',
    };
  });
}

/** A reload in the background could fail, or lead to the sign-in page, and take the editor with it. */
export const shouldRevalidate: ShouldRevalidateFunction = ({
  currentParams,
  nextParams,
  formMethod,
  actionResult,
}) => currentParams.episodeId !== nextParams.episodeId || (formMethod === 'POST' && !actionResult);

/** The plain form. With scripts, the autosave calls the procedure itself. */
export async function action({
  request,
  params,
  context,
}: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  const { novelId = '', episodeId: id = '' } = params;
  const t = context.t;
  const response = await act(request, async (form) => {
    const values = {
      title: field(form, 'title'),
      text: field(form, 'text'),
      authorNote: field(form, 'authorNote'),
    };
    const { outcome, version } = await context.api.studio.episodes.save({
      id,
      baseVersion: numberField(form, 'baseVersion'),
      // As a writer, so that what the AI has added meanwhile is merged in.
      writer: { id: newId(), sequence: 1 },
      ...values,
    });
    if (outcome === 'conflict') {
      const failure = {
        code: 'editor.conflict',
        message: t('editor:problems.plainConflict'),
        status: 409,
        fields: {},
      };
      return json<Rejection>(
        { failure, values: { ...values, baseVersion: String(version) } },
        { status: 409 },
      );
    }
    const then = field(form, 'then');
    return pages.includes(then)
      ? redirect(editorPagePath(novelId, id, then), 303)
      : redirectWithFlash(episodePath(novelId, id), t('editor:save.done'));
  });
  // The loader would fail for the same reason, so the error boundary gives the text back.
  if (response.status === 401 || response.status === 404 || response.status >= 500) throw response;
  return response;
}

export default function EpisodeEditor(): ReactElement {
  const data = useLoaderData<typeof loader>();
  return <Workspace key={data.episode.id} {...data} rejection={useActionData<typeof action>()} />;
}

export function ErrorBoundary(): ReactElement {
  const error = useRouteError();
  const rejection = isRouteErrorResponse(error) ? (error.data as Partial<Rejection> | null) : null;
  return (
    <div className="flex flex-1 flex-col overflow-y-auto">
      {rejection?.failure && rejection.values ? (
        <RescueForm failure={rejection.failure} values={rejection.values} />
      ) : (
        <ErrorPage error={error} />
      )}
    </div>
  );
}
