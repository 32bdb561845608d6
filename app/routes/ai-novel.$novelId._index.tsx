import {
  redirect,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type TypedResponse,
} from '@remix-run/node';
import { useLoaderData, useSearchParams } from '@remix-run/react';
import { BookOpen, ChevronLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import type { CastView } from '#app/features/characters/cast/types.ts';
import type { EpisodeRow } from '#app/features/novels/studio/episode-list.tsx';
import { episodePath } from '#app/features/novels/studio/paths.ts';
import { ProjectSummary } from '#app/features/writing/projects/project-card.tsx';
import { ProjectEpisodes } from '#app/features/writing/projects/project-episodes.tsx';
import { CastOutline, PlanOutline } from '#app/features/writing/projects/project-outline.tsx';
import {
  draftedSteps,
  projectPath,
  projectsPath,
  stepDraftKey,
  useProject,
  type DraftedStep,
} from '#app/features/writing/projects/project.ts';
import { WaitingVersions } from '#app/features/writing/projects/waiting-versions.tsx';
import { act, field, load, requestOf, type Rejection } from '#app/lib/action.server.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Card } from '#app/ui/card.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { Link } from '#app/ui/link.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { Page } from '#app/ui/page.tsx';

export const handle: RouteHandle = { i18n: ['cast'] };

/** Of each list. The rest are a link away, among the novel's own pages. */
const shownEpisodes = 10;

export function loader({
  request,
  params: { novelId = '' },
  context: { api },
}: LoaderFunctionArgs): Promise<{ cast: CastView; episodes: EpisodeRow[]; unsent: DraftedStep[] }> {
  const firstOf = async (list: 'waiting' | 'published'): Promise<EpisodeRow[]> =>
    (await api.studio.episodes.list({ novelId, list })).items.slice(0, shownEpisodes);
  const ifUnsent = async (step: DraftedStep): Promise<DraftedStep[]> =>
    Object.keys((await api.drafts.get({ key: stepDraftKey(step, novelId) })).fields).length > 0 ? [step] : [];
  return load(request, async () => ({
    cast: await api.cast.get({ novelId }),
    episodes: [...(await firstOf('waiting')), ...(await firstOf('published'))],
    unsent: (await Promise.all(draftedSteps.map(ifUnsent))).flat(),
  }));
}

export function action({
  request,
  params: { novelId = '' },
  context: { api, t },
}: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return act(request, async (form) => {
    const intent = field(form, 'intent');
    if (intent === 'write')
      return redirect(
        episodePath(novelId, (await api.studio.episodes.create({ novelId, ...requestOf(form) })).id),
        303,
      );
    if (intent === 'delete') {
      await api.aiProjects.delete({ novelId });
      return redirectWithFlash(projectsPath, t('aiProjects:delete.done'));
    }
    await api.studio.novels.setSerial({
      id: novelId,
      status: intent === 'complete' ? 'completed' : 'ongoing',
    });
    return redirect(projectPath(novelId), 303);
  });
}

export default function ProjectPage(): ReactElement {
  const { t } = useTranslation(['aiProjects', 'studio']);
  const { project, novel } = useProject();
  const { cast, episodes, unsent } = useLoaderData<typeof loader>();
  const [search] = useSearchParams();
  const { step, setupStep } = project;
  const turn = step === 'completed' ? 'reopen' : step === 'inProgress' ? 'complete' : undefined;
  return (
    <Page canvas>
      <div className="-mt-3 mb-2 flex justify-between sm:-mt-5">
        <ButtonLink to={projectsPath} variant="quiet" icon={ChevronLeft} className="-ml-4">
          {t('title')}
        </ButtonLink>
        {novel.episodeCount > 0 && (
          <ButtonLink to={`/novels/${novel.id}`} variant="quiet" icon={BookOpen} className="-mr-4">
            {t('studio:asReader')}
          </ButtonLink>
        )}
      </div>
      <WaitingVersions project={project} />
      {unsent.map((name) => (
        <Notice key={name} tone="warning" className="mb-4">
          {t(`unsent.${name}`)}{' '}
          <Link to={name} className="font-bold underline">
            {t('unsent.open')}
          </Link>
        </Notice>
      ))}
      <Card>
        <ProjectSummary project={project}>
          <h1 className="type-h3 sm:type-h1">{project.title}</h1>
        </ProjectSummary>
        <div className="mt-3 flex flex-wrap justify-center gap-2 empty:hidden">
          {setupStep && (
            <ButtonLink to={setupStep} variant="red">
              {t('resume')}
            </ButtonLink>
          )}
          {turn && <ActionForm intent={turn} variant="grey" submit={t(`page.${turn}`)} />}
        </div>
      </Card>
      <div className="mt-4 grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]">
        <div className="grid grid-cols-1 gap-4">
          <ProjectEpisodes episodes={episodes} />
          <PlanOutline />
        </div>
        <CastOutline cast={cast} />
      </div>
      {search.has('delete') && (
        <Dialog title={t('delete.title')} description={project.title} closeTo="?">
          <ActionForm intent="delete" variant="red" submit={t('delete.action')}>
            {() => (
              <p className="text-text-2">{t(project.wasPublished ? 'delete.planOnly' : 'delete.all')}</p>
            )}
          </ActionForm>
        </Dialog>
      )}
    </Page>
  );
}
