import {
  redirect,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type TypedResponse,
} from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { episodePath } from '#app/features/novels/studio/paths.ts';
import {
  IllustrationForm,
  type IllustrationFormData,
} from '#app/features/writing/illustrations/illustration-form.tsx';
import { loadForm, orderOf } from '#app/features/writing/illustrations/illustrations.server.ts';
import { act, load, type Rejection } from '#app/lib/action.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Dialog } from '#app/ui/dialog.tsx';

export const handle: RouteHandle = { i18n: ['illustrations'] };

export function loader({
  request,
  params: { novelId = '', episodeId },
  context,
}: LoaderFunctionArgs): Promise<IllustrationFormData> {
  return load(request, () => loadForm(context.api, { novelId, use: 'episode' }, episodeId));
}

export function action({ request, params, context }: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  const { novelId = '', episodeId = '' } = params;
  return act(request, async (form) => {
    await context.api.illustrations.draw(orderOf(form, { novelId, use: 'episode' }));
    return redirect(`${episodePath(novelId, episodeId)}/illustrations`, 303);
  });
}

export default function Illustrate(): ReactElement {
  const { t } = useTranslation('editor');
  return (
    <Dialog title={t('ai.illustrate')} closeTo="..">
      <IllustrationForm {...useLoaderData<typeof loader>()} />
    </Dialog>
  );
}
