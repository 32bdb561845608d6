import { useRouteError } from '@remix-run/react';
import type { ReactElement } from 'react';
import { AdultGate } from '#app/features/novels/reading/adult-gate.tsx';
import { ErrorPage } from '#app/features/site/shell/error-page.tsx';
import { describeError } from '#app/lib/describe-error.ts';
import type { RouteHandle } from '#app/lib/handle.ts';

export { Outlet as default } from '@remix-run/react';

export const handle: RouteHandle = { i18n: ['novels', 'reading'] };

/** The age gate is the only reason for which these pages answer 403. */
export function ErrorBoundary(): ReactElement {
  const error = useRouteError();
  const { status, message } = describeError(error);
  return status === 403 ? <AdultGate reason={message} /> : <ErrorPage error={error} />;
}
