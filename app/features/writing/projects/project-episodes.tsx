import { BookMarked, ImagePlus, Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import type { EpisodeRow } from '#app/features/novels/studio/episode-list.tsx';
import { episodePath, novelPath } from '#app/features/novels/studio/paths.ts';
import { useEpisodeState } from '#app/features/novels/studio/use-episode-state.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Card } from '#app/ui/card.tsx';
import { Link } from '#app/ui/link.tsx';
import { biblePath } from '#domain/bible/paths.ts';
import { useProject } from './project.ts';

export function ProjectEpisodes({ episodes }: { episodes: EpisodeRow[] }): ReactElement {
  const { t } = useTranslation(['aiProjects', 'studio', 'novels']);
  const { id, setupStep } = useProject().project;
  const stateOf = useEpisodeState();
  const manage = (
    <ButtonLink to={novelPath(id)} variant="quiet" className="-mr-3">
      {t('page.manage')}
    </ButtonLink>
  );
  return (
    <Card as="section" title={t('studio:tabs.episodes')} action={manage}>
      <div className="flex flex-wrap gap-2">
        <ButtonLink to={`${novelPath(id)}/ai-episode`} variant={setupStep ? 'ai' : 'red'} icon={Sparkles}>
          {t('page.writeWithAi')}
        </ButtonLink>
        <ActionForm intent="write" variant="grey" submit={t('page.writeByHand')} />
        <ButtonLink to={`${novelPath(id)}/cover`} icon={ImagePlus}>
          {t('page.cover')}
        </ButtonLink>
        <ButtonLink to={biblePath(id)} icon={BookMarked}>
          {t('studio:tabs.bible')}
        </ButtonLink>
      </div>
      {episodes.length === 0 && <p className="mt-4 text-text-3">{t('page.noEpisodes')}</p>}
      <ol className="mt-2 divide-y">
        {episodes.map((episode) => (
          <li key={episode.id}>
            <Link
              to={episodePath(id, episode.id)}
              className="group flex items-center gap-3 rounded-badge py-3"
            >
              <span className="min-w-0 flex-1 truncate type-label group-hover:underline">
                {episode.status === 'published'
                  ? t('novels:episodeName', { label: episode.label, subtitle: episode.subtitle })
                  : episode.title || t('studio:untitled')}
              </span>
              <span className="type-small text-text-3">{stateOf(episode)}</span>
            </Link>
          </li>
        ))}
      </ol>
    </Card>
  );
}
