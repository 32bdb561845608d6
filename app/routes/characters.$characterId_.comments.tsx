import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { ArrowLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { CommentList } from '#app/features/community/comments/comment-list.tsx';
import { changeComments, loadComments } from '#app/features/community/comments/comments.server.ts';
import { load } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';
import { characterPath } from '#domain/community/paths.ts';

export const handle: RouteHandle = { i18n: ['audience', 'comments'] };
export const meta = pageMeta<'audience', typeof loader>('audience', (t, data) => ({
  title: data && t('commentsOn', { name: data.name }),
}));
export const action = changeComments;

export function loader(
  args: LoaderFunctionArgs,
): Promise<{ id: string; name: string; comments: Outputs['comments']['list'] }> {
  return load(args.request, async () => {
    const { id, name } = await args.context.api.audience.character({
      characterId: args.params.characterId ?? '',
    });
    return { id, name, comments: await loadComments(args) };
  });
}

export default function CharacterComments(): ReactElement {
  const { t } = useTranslation('audience');
  const { id, name, comments } = useLoaderData<typeof loader>();
  return (
    <Page width="read">
      <ButtonLink to={characterPath(id)} variant="quiet" icon={ArrowLeft} className="mb-3 -ml-3">
        {t('back')}
      </ButtonLink>
      <PageHeader title={t('commentsOn', { name })} />
      <div id="contents" className="scroll-mt-24">
        <CommentList {...comments} />
      </div>
    </Page>
  );
}
