import { ArrowUpDown, CalendarX, Coins, Drama, EllipsisVertical, Trash2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import { Card } from '#app/ui/card.tsx';
import { Form } from '#app/ui/form.tsx';
import { HiddenNotice } from '#app/ui/hidden-notice.tsx';
import { Link } from '#app/ui/link.tsx';
import { MenuItem } from '#app/ui/menu-item.tsx';
import { Menu } from '#app/ui/menu.tsx';
import { NextPageLink } from '#app/ui/next-page-link.tsx';
import { useForm } from '#app/ui/use-form.ts';
import { useSearchLink } from '#app/ui/use-search-link.ts';
import { isNumberLabel } from '#domain/novels/label.ts';
import { EpisodePrice } from './episode-price.tsx';
import { episodePath, novelPath } from './paths.ts';
import { useEpisodeState } from './use-episode-state.ts';
import { useStudioNovel } from './use-studio-novel.ts';

export type EpisodePage = Outputs['studio']['episodes']['list'];
export type EpisodeRow = EpisodePage['items'][number];

function Row({ episode }: { episode: EpisodeRow }): ReactElement {
  const { t } = useTranslation('studio');
  const form = useForm();
  const novel = useStudioNovel();
  const linkTo = useSearchLink();
  const stateOf = useEpisodeState();
  const { id, status } = episode;
  const title = episode.title || t('untitled');
  const isNumbered = isNumberLabel(episode.label) && (episode.subtitle !== '' || episode.title === '');
  const facts = [
    stateOf(episode),
    t('episodes.length', {
      withoutSpaces: episode.charactersWithoutSpaces,
      withSpaces: episode.charactersWithSpaces,
    }),
    ...(status === 'published' ? [t('episodes.views', { count: episode.viewCount })] : []),
  ];
  return (
    <li className="flex flex-wrap items-center gap-x-3 py-2">
      <span className="min-w-7 type-label text-text-3 tabular-nums">{isNumbered ? episode.label : '·'}</span>
      <Link to={episodePath(novel.id, id)} className="group min-w-0 flex-1 rounded-badge py-1">
        <span className="flex flex-wrap items-center gap-x-2">
          <span className="type-label group-hover:underline">
            {(isNumbered && episode.subtitle) || title}
          </span>
          {episode.hasChanges && <Badge tone="warning">{t('episodes.hasChanges')}</Badge>}
        </span>
        <span className="block type-small text-text-3">{facts.join(' · ')}</span>
      </Link>
      {status !== 'draft' && <EpisodePrice price={episode.price} />}
      <Menu label={t('episodes.menu', { title })} trigger={<EllipsisVertical size={20} />}>
        <MenuItem icon={ArrowUpDown} to={linkTo({ dialog: 'move', episode: id })} preventScrollReset>
          {t('dialogs.move.title')}
        </MenuItem>
        {status !== 'draft' && (
          <MenuItem icon={Coins} to={linkTo({ dialog: 'price', episode: id })} preventScrollReset>
            {t('dialogs.price.title')}
          </MenuItem>
        )}
        <MenuItem icon={Drama} to={`${novelPath(novel.id)}/play/${id}`}>
          {t('episodes.play')}
        </MenuItem>
        {status === 'scheduled' && (
          <Form form={form} preventScrollReset>
            <input type="hidden" name="id" value={id} />
            <MenuItem type="submit" name="intent" value="unschedule" icon={CalendarX}>
              {t('episodes.unschedule')}
            </MenuItem>
          </Form>
        )}
        <MenuItem icon={Trash2} to={linkTo({ dialog: 'delete', episode: id })} preventScrollReset>
          {t('delete')}
        </MenuItem>
      </Menu>
      <HiddenNotice reason={episode.hiddenReason} className="w-full" />
    </li>
  );
}

export function EpisodeList({
  list,
  page,
  action,
}: {
  list: 'published' | 'waiting';
  page: EpisodePage;
  action?: ReactNode;
}): ReactElement | null {
  const { t } = useTranslation(['studio', 'common']);
  if (page.items.length === 0) return null;
  return (
    <Card as="section" title={t(`episodes.${list}`)} action={action}>
      <ol className="divide-y">
        {page.items.map((episode) => (
          <Row key={episode.id} episode={episode} />
        ))}
      </ol>
      <NextPageLink cursor={page.nextFrom} name={list} className="mt-3 w-full" />
    </Card>
  );
}
