import { Drama } from 'lucide-react';
import type { ReactElement } from 'react';
import { novelPath } from '#app/features/novels/studio/paths.ts';
import { useStudioNovel } from '#app/features/novels/studio/use-studio-novel.ts';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Card } from '#app/ui/card.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { Link } from '#app/ui/link.tsx';
import { NextPageLink } from '#app/ui/next-page-link.tsx';

const tones = { open: 'success', closed: undefined, waiting: undefined, noCast: 'warning' } as const;

export function PlayList({ items, nextCursor }: Outputs['plays']['list']): ReactElement {
  const { t } = useTranslation(['plays', 'studio']);
  const path = novelPath(useStudioNovel().id);
  const choose = <ButtonLink to={path}>{t('list.choose')}</ButtonLink>;
  if (items.length === 0)
    return (
      <EmptyState icon={Drama} title={t('list.empty')} description={t('list.howTo')}>
        {choose}
      </EmptyState>
    );
  return (
    <Card as="section" title={t('list.title')} action={choose}>
      <ul className="divide-y">
        {items.map(({ episodeId, episodeTitle, role, state, playerCount, buyerCount }) => (
          <li key={episodeId} className="flex items-center gap-x-6 gap-y-2 py-3 max-sm:flex-wrap">
            <Link to={`${path}/play/${episodeId}`} className="group w-full min-w-0 rounded-badge">
              <span className="flex flex-wrap items-center gap-x-2">
                <span className="type-label group-hover:underline">
                  {episodeTitle || t('studio:untitled')}
                </span>
                <Badge tone={tones[state]}>{t(`states.${state}`)}</Badge>
              </span>
              <span className="mt-1 block type-small text-text-3">{role}</span>
            </Link>
            <dl className="flex shrink-0 gap-6">
              {(
                [
                  ['players', playerCount],
                  ['buyers', buyerCount],
                ] as const
              ).map(([name, count]) => (
                <div key={name}>
                  <dt className="type-small text-text-3">{t(`list.${name}`)}</dt>
                  <dd className="type-h3 tabular-nums">{t('list.people', { count })}</dd>
                </div>
              ))}
            </dl>
          </li>
        ))}
      </ul>
      <NextPageLink cursor={nextCursor} className="mt-3 w-full" />
      <p className="mt-3 type-small text-text-3">{t('list.counting')}</p>
    </Card>
  );
}
