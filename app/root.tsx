import { json, type LinksFunction, type LoaderFunctionArgs, type TypedResponse } from '@remix-run/node';
import { Outlet, useRouteError } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { Locale } from '#domain/locale.ts';
import type { Theme } from '#domain/theme.ts';
import { rewardToasts } from './features/accounts/rewards/toasts.server.ts';
import { useLateProgress } from './features/novels/reading/reader/progress.ts';
import { ErrorPage } from './features/site/shell/error-page.tsx';
import { Shell } from './features/site/shell/shell.tsx';
import { load } from './lib/action.server.ts';
import type { Outputs } from './lib/api.ts';
import { deliverFlashes } from './lib/flash.server.ts';
import { useFlashes } from './lib/flash.ts';
import { useHandles, type RouteHandle } from './lib/handle.ts';
import { useCarefulLeaving } from './lib/leaving.ts';
import { useLiveRevalidation } from './lib/live.ts';
import { pageMeta } from './lib/meta.ts';
import { useViewer } from './lib/root-data.ts';
import styles from './styles/app.css?url';
import type { ToastMessage } from './ui/toast.ts';

export { Document as Layout } from './features/site/shell/document.tsx';

export const handle: RouteHandle = { i18n: ['common'] };
export const meta = pageMeta('common', () => undefined);

export const links: LinksFunction = () => [
  { rel: 'stylesheet', href: styles },
  { rel: 'icon', href: '/favicon.ico', sizes: '32x32' },
  { rel: 'icon', href: '/favicon.svg', type: 'image/svg+xml' },
  { rel: 'apple-touch-icon', href: '/apple-touch-icon.png' },
];

export type RootData = Outputs['site']['shell'] & {
  site: { origin: string };
  locale: Locale;
  theme: Theme;
  flashes: ToastMessage[];
};

export async function loader({ request, context }: LoaderFunctionArgs): Promise<TypedResponse<RootData>> {
  const rewards: ToastMessage[] = [];
  const shell = await load(request, async () => {
    const first = await context.api.site.shell();
    if (!first.waiting?.rewards) return first;
    // A reward that cannot be given now is looked for again on the next page, and must not take this one down.
    const given = await context.api.rewards.claim().catch(() => []);
    rewards.push(...rewardToasts(context, given));
    return context.api.site.shell();
  });
  const { flashes, headers } = deliverFlashes(request, rewards);
  return json(
    {
      ...shell,
      site: { ...shell.site, origin: context.origin },
      locale: context.locale,
      theme: context.theme,
      flashes,
    },
    { headers },
  );
}

export default function App(): ReactElement {
  const layout = useHandles().findLast((handle) => handle.layout)?.layout;
  const viewer = useViewer();
  useLiveRevalidation(viewer !== null);
  useLateProgress(viewer?.id);
  useCarefulLeaving();
  useFlashes();
  return (
    <Shell layout={layout}>
      <Outlet />
    </Shell>
  );
}

export function ErrorBoundary(): ReactElement {
  useFlashes();
  return (
    <Shell>
      <ErrorPage error={useRouteError()} />
    </Shell>
  );
}
