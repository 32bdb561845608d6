import { useFetcher } from '@remix-run/react';
import { useEffect, useState, type ReactElement } from 'react';
import { Spinner } from '#app/ui/spinner.tsx';
import { BibleEntries } from './entries.tsx';
import { BibleTools } from './tools.tsx';
import { BibleContext, viewPath, type Bible, type BibleData, type View } from './view.ts';

interface BiblePanelProps extends Pick<Bible, 'novelId' | 'beforeCheck' | 'onLocate'> {
  episodeId: string;
}

/** The bible as of the episode in the editor. It reads and writes through the bible's own page. */
export default function BiblePanel({ episodeId, ...props }: BiblePanelProps): ReactElement {
  const [view, show] = useState<View>({ kind: 'character' });
  const { data, load } = useFetcher<BibleData>();
  const path = viewPath(props.novelId, { ...view, episode: episodeId, edit: undefined });
  useEffect(() => load(path), [load, path]);
  if (data?.view.episode !== episodeId)
    return (
      <div className="grid place-items-center py-10">
        <Spinner />
      </div>
    );
  return (
    <BibleContext.Provider value={{ ...props, ...data, view: { ...data.view, edit: view.edit }, show }}>
      <div className="grid grid-cols-1 gap-3">
        <BibleTools />
        <BibleEntries />
      </div>
    </BibleContext.Provider>
  );
}
