import {
  redirect,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type TypedResponse,
} from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { Inbox } from '#app/features/base/notifications/inbox.tsx';
import { act, cursorOf, field, load, type Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { safeRedirectPath } from '#app/lib/session.server.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { NextPageLink } from '#app/ui/next-page-link.tsx';
import { Page } from '#app/ui/page.tsx';

export const handle: RouteHandle = { i18n: ['notifications'] };
export const meta = pageMeta('notifications', (t) => t('title'));

export function loader({ request, context }: LoaderFunctionArgs): Promise<Outputs['notifications']['list']> {
  const { cursor } = cursorOf(request);
  return load(request, () => context.api.notifications.list({ cursor }));
}

export function action({ request, context }: ActionFunctionArgs): Promise<TypedResponse<Rejection> | null> {
  return act(request, async (form) => {
    const [id, url] = field(form, 'open').split(' ');
    await context.api.notifications.markRead({ id: id || undefined });
    return url ? redirect(safeRedirectPath(url), 303) : null;
  });
}

export default function Notifications(): ReactElement {
  const { t } = useTranslation('notifications');
  const inbox = useLoaderData<typeof loader>();
  return (
    <Page width="read">
      <Inbox inbox={inbox} heading={<h1 className="type-h1">{t('title')}</h1>}>
        <NextPageLink cursor={inbox.nextCursor} />
      </Inbox>
      <ButtonLink to="/settings/notifications" variant="quiet" className="mt-4 w-full">
        {t('push.link')}
      </ButtonLink>
    </Page>
  );
}
