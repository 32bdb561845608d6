import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { LogIn, Plus, Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { Progress, ProjectCard } from '#app/features/writing/projects/project-card.tsx';
import { projectDraftKey, projectsPath } from '#app/features/writing/projects/project.ts';
import { act, cursorOf, load, type Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { discardDraft } from '#app/lib/drafts/drafts.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Card } from '#app/ui/card.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { NextPageLink } from '#app/ui/next-page-link.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';
import { Tabs } from '#app/ui/tabs.tsx';
import { projectTabs, type ProjectTab } from '#domain/writing/vocabulary.ts';

export const handle: RouteHandle = { i18n: ['aiProjects', 'studio', 'novels'] };
export const meta = pageMeta('aiProjects', (t) => ({ title: t('title'), description: t('lead') }));

interface Shelf {
  tab: ProjectTab;
  page: Outputs['aiProjects']['list'];
  draft: Outputs['drafts']['get'] | null;
}

/** A guest has no shelf. */
export function loader({ request, context: { api } }: LoaderFunctionArgs): Promise<{ shelf: Shelf | null }> {
  const search = new URL(request.url).searchParams;
  const tab = projectTabs.find((name) => name === search.get('tab')) ?? 'all';
  const { cursor } = cursorOf(request);
  return load(request, async () => {
    if (!(await api.site.shell()).viewer) return { shelf: null };
    const kept = await api.drafts.get({ key: projectDraftKey });
    const draft = tab === 'completed' || cursor || Object.keys(kept.fields).length === 0 ? null : kept;
    return { shelf: { tab, draft, page: await api.aiProjects.list({ tab, cursor }) } };
  });
}

export function action({ request, context }: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return act(request, () => discardDraft(context, projectDraftKey, projectsPath));
}

function Projects({ tab, page, draft }: Shelf): ReactElement {
  const { t } = useTranslation(['aiProjects', 'studio']);
  const tabs = projectTabs.map((name) => ({
    to: `?tab=${name}`,
    label: t(`tabs.${name}`),
    current: name === tab,
  }));
  return (
    <>
      <Tabs label={t('title')} tabs={tabs} className="mb-5" />
      {page.items.length === 0 && !draft && (
        <EmptyState icon={Sparkles} title={t(`empty.${tab}`)} description={t('empty.hint')} />
      )}
      <ul className="grid grid-cols-1 gap-4 md:grid-cols-2">
        {draft && (
          <Card as="li" title={draft.fields.title || t('studio:untitled')} className="flex flex-col">
            <p className="mb-3 line-clamp-2 text-sm text-text-2">{draft.fields.description}</p>
            <div className="mb-auto flex flex-wrap gap-2">
              <ButtonLink to="new" variant="ink">
                {t('resume')}
              </ButtonLink>
              <ActionForm intent="discard" variant="quiet" submit={t('discard')} />
            </div>
            <Progress step="planning" />
          </Card>
        )}
        {page.items.map((project) => (
          <ProjectCard key={project.id} project={project} />
        ))}
      </ul>
      <NextPageLink cursor={page.nextCursor} />
    </>
  );
}

export default function AiNovels(): ReactElement {
  const { t } = useTranslation(['aiProjects', 'common']);
  const { shelf } = useLoaderData<typeof loader>();
  const create = (
    <ButtonLink to="new" variant="red" icon={Plus}>
      {t('create')}
    </ButtonLink>
  );
  return (
    <Page canvas>
      <PageHeader title={t('title')} description={t('lead')} action={shelf && create} />
      {shelf ? (
        <Projects {...shelf} />
      ) : (
        <EmptyState icon={LogIn} title={t('login.title')} description={t('login.lead')}>
          <ButtonLink to={`/login?redirectTo=${projectsPath}`} variant="red">
            {t('common:nav.login')}
          </ButtonLink>
        </EmptyState>
      )}
    </Page>
  );
}
