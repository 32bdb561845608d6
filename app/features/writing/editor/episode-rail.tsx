import { NavLink } from '@remix-run/react';
import { clsx } from 'clsx';
import { Plus, Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { episodePath, novelPath } from '#app/features/novels/studio/paths.ts';
import { useEpisodeState } from '#app/features/novels/studio/use-episode-state.ts';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Form } from '#app/ui/form.tsx';
import { IconButton } from '#app/ui/icon-button.tsx';
import { useForm } from '#app/ui/use-form.ts';
import { isNumberLabel } from '#domain/novels/label.ts';

export type RailEpisodes = Outputs['studio']['episodes']['list']['items'];

/** The episodes around the one that is open, the latest first. */
export function EpisodeRail({
  novelId,
  episodes,
  className,
}: {
  novelId: string;
  episodes: RailEpisodes;
  className: string;
}): ReactElement {
  const { t } = useTranslation(['editor', 'studio']);
  const form = useForm({ once: true });
  const stateOf = useEpisodeState();
  return (
    <nav
      aria-label={t('studio:tabs.episodes')}
      className={clsx('flex w-60 shrink-0 flex-col border-r bg-canvas', className)}
    >
      <Form
        form={form}
        action={`${novelPath(novelId)}?index`}
        className="flex h-14 shrink-0 items-center justify-between pr-2 pl-6"
      >
        <h2 className="type-h3">{t('studio:tabs.episodes')}</h2>
        <IconButton
          type="submit"
          name="intent"
          value="create"
          icon={Plus}
          label={t('studio:episodes.create')}
        />
      </Form>
      <ul className="overflow-y-auto px-3 pt-1 pb-3">
        {episodes.map((episode) => (
          <li key={episode.id}>
            <NavLink
              to={episodePath(novelId, episode.id)}
              className="group flex gap-2 rounded-control p-3 -outline-offset-2 hover:bg-fill-strong aria-[current]:bg-surface aria-[current]:shadow-1"
            >
              <span className="min-w-6 type-label text-text-3 tabular-nums group-aria-[current]:text-accent-text">
                {episode.status === 'published' && isNumberLabel(episode.label) && episode.subtitle
                  ? episode.label
                  : '·'}
              </span>
              <span className="min-w-0">
                <span className="block truncate type-label">
                  {(episode.status === 'published' && isNumberLabel(episode.label) && episode.subtitle) ||
                    episode.title ||
                    t('studio:untitled')}
                </span>
                <span className="block truncate type-small text-text-3">{stateOf(episode)}</span>
              </span>
            </NavLink>
          </li>
        ))}
      </ul>
      <ButtonLink
        to={`${novelPath(novelId)}/ai-episode`}
        variant="ai"
        icon={Sparkles}
        className="m-3 mt-auto shrink-0"
      >
        {t('ai.newEpisode')}
      </ButtonLink>
    </nav>
  );
}
