import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { RecordDialog, type RecordData } from '#app/features/writing/editor/ai/record-dialog.tsx';
import { load } from '#app/lib/action.server.ts';
import { documentText } from '#domain/novels/document.ts';

export function loader({
  request,
  params: { episodeId = '' },
  context: { api },
}: LoaderFunctionArgs): Promise<RecordData> {
  return load(request, async () => ({
    writings: await api.aiEpisodes.list({ episodeId }),
    enhancements: await api.enhancements.list({ episodeId }),
    finalText: documentText((await api.studio.episodes.get({ id: episodeId })).draft.document),
  }));
}

export default function AiRecord(): ReactElement {
  return <RecordDialog {...useLoaderData<typeof loader>()} />;
}
