import { useSearchParams } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { useViewer } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Notice } from '#app/ui/notice.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { episodePrice, novelLimits } from '#domain/novels/limits.ts';
import type { EpisodeRow } from './episode-list.tsx';
import { FormDialog } from './form-dialog.tsx';
import { withoutDialog } from './paths.ts';
import { PriceField, PriceFields, VerifyToSell } from './price-fields.tsx';
import { useStudioNovel } from './use-studio-novel.ts';

const usualFreeEpisodes = 3;

export type Warnings = (Outputs['studio']['episodes'] | Outputs['enhancements'])['warnings'][number][];

export function PublishWarnings({ warnings }: { warnings: Warnings }): ReactElement[] {
  return warnings.map(({ code, message }) => (
    <Notice key={code} tone="warning">
      {message}
    </Notice>
  ));
}

/** The dialog that the address names, if any. */
export function EpisodeDialogs({
  episodes,
  warnings,
  rejection,
}: {
  episodes: EpisodeRow[];
  warnings: Warnings;
  rejection?: Rejection;
}): ReactElement | null {
  const { t } = useTranslation('studio');
  const novel = useStudioNovel();
  const [search] = useSearchParams();
  const maySell = useViewer()?.maySell;
  const intent = search.get('dialog');
  const episode = episodes.find(({ id }) => id === search.get('episode'));
  const frame = { closeTo: withoutDialog(search), failure: rejection?.failure };

  const number = (name: 'to' | 'count' | 'freeUpTo', usual: number, hint?: string): ReactElement => (
    <TextField
      name={name}
      inputMode="numeric"
      label={t(`fields.${name}`)}
      hint={hint}
      defaultValue={rejection?.values[name] ?? usual}
      error={rejection?.failure.fields[name]}
    />
  );

  if (intent === 'publishMany')
    return (
      <FormDialog intent={intent} {...frame}>
        <PublishWarnings warnings={warnings} />
        {number('count', novel.waitingCount)}
        {maySell ? (
          <>
            {number(
              'freeUpTo',
              usualFreeEpisodes,
              t('dialogs.publishMany.freeHint', { published: novel.episodeCount }),
            )}
            <PriceField price={0} rejection={rejection} />
          </>
        ) : (
          <>
            <input type="hidden" name="freeUpTo" value={novelLimits.episodes} />
            <input type="hidden" name="price" value={episodePrice.usual} />
            <VerifyToSell />
          </>
        )}
      </FormDialog>
    );

  if (!episode || (intent !== 'move' && intent !== 'price' && intent !== 'delete')) return null;
  const last = episode.status === 'published' ? novel.episodeCount : novel.waitingCount;
  return (
    <FormDialog intent={intent} subject={episode.title || t('untitled')} {...frame}>
      <input type="hidden" name="id" value={episode.id} />
      {intent === 'move' && number('to', episode.number, `1–${last}`)}
      {intent === 'price' && <PriceFields price={episode.price} rejection={rejection} />}
    </FormDialog>
  );
}
