import type { LoaderFunctionArgs } from '@remix-run/node';
import { Outlet, useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { ProjectData } from '#app/features/writing/projects/project.ts';
import { load } from '#app/lib/action.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';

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
  }));
}

export default function ProjectPages(): ReactElement {
  const data = useLoaderData<typeof loader>();
  return <Outlet key={data.project.id} context={data} />;
}
