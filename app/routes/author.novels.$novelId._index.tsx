import {
  redirect,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type TypedResponse,
} from '@remix-run/node';
import { useLoaderData, useSearchParams } from '@remix-run/react';
import { FileUp, PenLine } from 'lucide-react';
import type { ReactElement } from 'react';
import { EpisodeDialogs, type Warnings } from '#app/features/novels/studio/episode-dialogs.tsx';
import { EpisodeList, type EpisodePage } from '#app/features/novels/studio/episode-list.tsx';
import { numberParam, priceOf, warningsOf } from '#app/features/novels/studio/forms.server.ts';
import { episodePath, novelPath, withoutDialog } from '#app/features/novels/studio/paths.ts';
import { useStudioNovel } from '#app/features/novels/studio/use-studio-novel.ts';
import { act, field, load, numberField, requestOf, type Rejection } from '#app/lib/action.server.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import { useActionResult } from '#app/lib/submission.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Button } from '#app/ui/button.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import { Form } from '#app/ui/form.tsx';
import { HiddenNotice } from '#app/ui/hidden-notice.tsx';
import { useForm } from '#app/ui/use-form.ts';

export function loader({
  request,
  params: { novelId = '' },
  context,
}: LoaderFunctionArgs): Promise<Record<'waiting' | 'published', EpisodePage> & { warnings: Warnings }> {
  const { novels, episodes } = context.api.studio;
  const search = new URL(request.url).searchParams;
  const pageOf = (list: 'waiting' | 'published'): Promise<EpisodePage> =>
    episodes.list({ novelId, list, from: numberParam(search, list) });
  return load(request, async () => {
    if (!(await novels.get({ id: novelId })).isMine) throw redirect(`${novelPath(novelId)}/settings`);
    const warnings = search.get('dialog') === 'publishMany' ? await warningsOf(context.api, { novelId }) : [];
    return { warnings, waiting: await pageOf('waiting'), published: await pageOf('published') };
  });
}

export function action({
  request,
  params: { novelId = '' },
  context: { api, t },
}: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  const { episodes } = api.studio;
  const here = novelPath(novelId) + withoutDialog(new URL(request.url).searchParams);
  return act(request, async (form) => {
    const id = field(form, 'id');
    switch (field(form, 'intent')) {
      case 'create':
        return redirect(
          episodePath(novelId, (await episodes.create({ novelId, ...requestOf(form) })).id),
          303,
        );
      case 'publishMany': {
        const number = (name: string): number => numberField(form, name);
        const { published } = await episodes.publishMany({
          novelId,
          count: number('count'),
          freeUpTo: number('freeUpTo'),
          price: number('price'),
        });
        return redirectWithFlash(
          novelPath(novelId),
          t('studio:dialogs.publishMany.done', { count: published }),
        );
      }
      case 'delete':
        await episodes.delete({ id });
        return redirectWithFlash(here, t('studio:dialogs.delete.done'));
      case 'move':
        await episodes.move({ id, to: numberField(form, 'to') });
        break;
      case 'price':
        await episodes.setPrice({ id, ...priceOf(form) });
        break;
      case 'unschedule':
        await episodes.cancelSchedule({ id });
    }
    return redirectWithFlash(here, t('studio:saved'));
  });
}

export default function Episodes(): ReactElement {
  const { t } = useTranslation('studio');
  const form = useForm({ once: true });
  const { waiting, published, warnings } = useLoaderData<typeof loader>();
  const rejection = useActionResult<typeof action>();
  const [search] = useSearchParams();
  const episodes = [...waiting.items, ...published.items];
  const novel = useStudioNovel();
  const inDialog = search.has('dialog');
  const create = (
    <Form form={form}>
      <Button
        type="submit"
        name="intent"
        value="create"
        variant="red"
        icon={PenLine}
        pending={form.pending && !inDialog}
      >
        {t('episodes.create')}
      </Button>
    </Form>
  );
  return (
    <div className="grid grid-cols-1 gap-4">
      <HiddenNotice reason={novel.hiddenReason} />
      {!inDialog && <FormError failure={rejection?.failure} />}
      {episodes.length > 0 ? (
        create
      ) : (
        <EmptyState icon={PenLine} title={t('episodes.empty')} description={t('episodes.emptyHint')}>
          {create}
          <ButtonLink to="import" variant="quiet" icon={FileUp}>
            {t('import.upload')}
          </ButtonLink>
        </EmptyState>
      )}
      <EpisodeList
        list="waiting"
        page={waiting}
        action={
          waiting.items.length > 1 && (
            <ButtonLink to="?dialog=publishMany" preventScrollReset>
              {t('dialogs.publishMany.title')}
            </ButtonLink>
          )
        }
      />
      <EpisodeList list="published" page={published} />
      <EpisodeDialogs episodes={episodes} warnings={warnings} rejection={rejection} />
    </div>
  );
}
