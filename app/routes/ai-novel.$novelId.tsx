import type { LoaderFunctionArgs } from '@remix-run/node';
import { Outlet, useLoaderData, type ShouldRevalidateFunction } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { ProjectData } from '#app/features/projects/project.ts';
import { load } from '#app/lib/action.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { newId } from '#app/lib/new-id.ts';

export const handle: RouteHandle = { i18n: ['aiProjects', 'studio', 'novels'] };
export const meta = pageMeta<'aiProjects', typeof loader>('aiProjects', (_t, data) => data?.project.title);

export function loader({
  request,
  params: { novelId = '' },
  context: { api },
}: LoaderFunctionArgs): Promise<ProjectData> {
  return load(request, async () => ({
    project: await api.aiProjects.get({ novelId }),
    novel: await api.studio.novels.get({ id: novelId }),
    requestId: newId(),
  }));
}

/** An autosave changes the project without a submission, so each of its pages reads it afresh. */
export const shouldRevalidate: ShouldRevalidateFunction = ({
  currentUrl,
  nextUrl,
  defaultShouldRevalidate,
}) => currentUrl.pathname !== nextUrl.pathname || defaultShouldRevalidate;

export default function ProjectPages(): ReactElement {
  const data = useLoaderData<typeof loader>();
  return <Outlet key={data.project.id} context={data} />;
}
