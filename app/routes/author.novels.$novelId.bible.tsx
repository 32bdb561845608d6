import { json, redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { Form, useLoaderData, useNavigate, useParams } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { Outcome } from '#app/features/bible/bible-form.tsx';
import { changeBible, readBible, viewOf } from '#app/features/bible/bible.server.ts';
import { BibleEntries } from '#app/features/bible/entries.tsx';
import { EpisodeOptions } from '#app/features/bible/entry-dialog.tsx';
import { BibleTools } from '#app/features/bible/tools.tsx';
import { BibleContext, viewPath, type BibleData, type View } from '#app/features/bible/view.ts';
import { act, load } from '#app/lib/action.server.ts';
import { flashHeaders, redirectWithFlash, redirectWithUndo } from '#app/lib/flash.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Card } from '#app/ui/card.tsx';
import { Select } from '#app/ui/select.tsx';
import { useHydrated } from '#app/ui/use-hydrated.ts';

export const handle: RouteHandle = { i18n: ['bible', 'wallet'] };

export function loader(args: LoaderFunctionArgs): Promise<BibleData> {
  return load(args.request, () => readBible(args));
}

export function action(args: ActionFunctionArgs): Promise<Outcome | Response> {
  const { request, params, context } = args;
  return act(request, async (form) => {
    const view = viewOf(request);
    const path = viewPath(params.novelId ?? '', { ...view, edit: undefined });
    if (form.has('remove')) {
      const [message, removed] = [
        context.t('bible:entry.removed'),
        await context.api.bible.remove({ id: view.edit ?? '' }),
      ];
      return form.has('live')
        ? json({ done: {} }, { headers: flashHeaders({ kind: 'info', message, ...removed }) })
        : redirectWithUndo(path, message, removed);
    }
    const message = await changeBible(args, form);
    if (form.has('live')) return { done: { message } };
    return message ? redirectWithFlash(path, message) : redirect(path, 303);
  });
}

export default function BiblePage(): ReactElement {
  const { t } = useTranslation('bible');
  const data = useLoaderData<typeof loader>();
  const { novelId = '' } = useParams();
  const navigate = useNavigate();
  const hydrated = useHydrated();
  const { kind, episode = '' } = data.view;
  const show = (view: View): void => navigate(viewPath(novelId, view), { preventScrollReset: true });
  return (
    <BibleContext.Provider value={{ ...data, novelId, show }}>
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[22rem_minmax(0,1fr)]">
        <Card as="section" title={t('title')} className="grid grid-cols-1">
          <p className="mb-4 text-sm text-text-2">{t('lead')}</p>
          <Form className="mb-3 grid grid-cols-1 gap-2">
            <input type="hidden" name="kind" value={kind} />
            <Select
              name="episode"
              label={t('asOf')}
              hint={!episode && t('asOfHint')}
              value={episode}
              onChange={(event) => show({ kind, episode: event.target.value })}
            >
              <option value="">{t('wholeStory')}</option>
              <EpisodeOptions />
            </Select>
            {!hydrated && <Button type="submit">{t('show')}</Button>}
          </Form>
          <BibleTools key={episode} />
        </Card>
        <Card className="pt-2!">
          <BibleEntries />
        </Card>
      </div>
    </BibleContext.Provider>
  );
}
