import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { Feather, Plus, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { NovelSummary } from '#app/features/novels/studio/novel-summary.tsx';
import { novelPath, studioPath } from '#app/features/novels/studio/paths.ts';
import { act, cursorOf, field, load, type Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { discardDraft } from '#app/lib/drafts/drafts.server.ts';
import { useFormat } from '#app/lib/format.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useActionResult } from '#app/lib/submission.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Card } from '#app/ui/card.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import { Form } from '#app/ui/form.tsx';
import { IconButton } from '#app/ui/icon-button.tsx';
import { Link } from '#app/ui/link.tsx';
import { NextPageLink } from '#app/ui/next-page-link.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';
import { useForm } from '#app/ui/use-form.ts';

export const handle: RouteHandle = { i18n: ['studio', 'novels'] };
export const meta = pageMeta('studio', (t) => t('list.title'));

interface ListData {
  page: Outputs['studio']['novels']['list'];
  drafts: Outputs['drafts']['list'];
}

export function loader({ request, context: { api } }: LoaderFunctionArgs): Promise<ListData> {
  const { cursor } = cursorOf(request);
  return load(request, async () => ({
    page: await api.studio.novels.list({ cursor }),
    drafts: await api.drafts.list({ kind: 'novel' }),
  }));
}

export function action({ request, context }: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return act(request, (form) => discardDraft(context, field(form, 'key'), studioPath));
}

function Drafts({ drafts }: Pick<ListData, 'drafts'>): ReactElement {
  const { t } = useTranslation('studio');
  const form = useForm();
  const format = useFormat();
  return (
    <Card as="section" title={t('drafts.title')} className="mb-4">
      <FormError failure={useActionResult<typeof action>()?.failure} />
      <ul className="divide-y">
        {drafts.map(({ key, fields, savedAt }) => {
          const title = fields.title || t('untitled');
          return (
            <li key={key} className="flex items-center gap-3">
              <Link
                to={`new?draft=${key.replace('novel:', '')}`}
                className="min-w-0 flex-1 truncate py-3.5 type-label hover:underline"
              >
                {title}
              </Link>
              <span className="type-small text-text-3">{format.relative(savedAt)}</span>
              <Form form={form}>
                <IconButton
                  type="submit"
                  name="key"
                  value={key}
                  icon={Trash2}
                  label={t('drafts.delete', { title })}
                />
              </Form>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}

export default function MyNovels(): ReactElement {
  const { t } = useTranslation('studio');
  const { page, drafts } = useLoaderData<typeof loader>();
  return (
    <Page canvas>
      <PageHeader
        title={t('list.title')}
        action={
          <ButtonLink to="new" variant="red" icon={Plus}>
            {t('list.create')}
          </ButtonLink>
        }
      />
      {drafts.length > 0 && <Drafts drafts={drafts} />}
      {page.items.length === 0 && (
        <EmptyState icon={Feather} title={t('list.empty')} description={t('list.emptyHint')} />
      )}
      <ul className="grid grid-cols-1 gap-4 md:grid-cols-2">
        {page.items.map((novel) => (
          <Card as="li" key={novel.id} className="relative transition-shadow hover:shadow-2">
            <NovelSummary novel={novel}>
              <h2 className="type-h3">
                <Link to={novelPath(novel.id)} className="after:absolute after:inset-0">
                  {novel.title}
                </Link>
              </h2>
            </NovelSummary>
          </Card>
        ))}
      </ul>
      <NextPageLink cursor={page.nextCursor} />
    </Page>
  );
}
