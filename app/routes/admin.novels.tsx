import type { LoaderFunctionArgs } from '@remix-run/node';
import type { ReactElement } from 'react';
import { browse } from '#app/features/site/moderation/browse.server.ts';
import { ContentTable } from '#app/features/site/moderation/content-table.tsx';
import type { Outputs } from '#app/lib/api.ts';
import type { RouteHandle } from '#app/lib/handle.ts';

export const handle: RouteHandle = { i18n: ['moderation'] };

export function loader(args: LoaderFunctionArgs): Promise<Outputs['moderation']['browse']> {
  return browse(args, 'novel');
}

export default function AllNovels(): ReactElement {
  return <ContentTable section="novels" />;
}
