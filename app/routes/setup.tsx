import { json, type ActionFunctionArgs, type LoaderFunctionArgs, type TypedResponse } from '@remix-run/node';
import { useLocation } from '@remix-run/react';
import type { ReactElement } from 'react';
import { act, field, load, type Rejection } from '#app/lib/action.server.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useViewer } from '#app/lib/root-data.ts';
import { useActionResult } from '#app/lib/submission.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Avatar } from '#app/ui/avatar.tsx';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Button } from '#app/ui/button.tsx';
import { Card } from '#app/ui/card.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import { Form } from '#app/ui/form.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';
import { useForm } from '#app/ui/use-form.ts';

export const handle: RouteHandle = { i18n: ['accounts'] };
export const meta = pageMeta('accounts', (t) => t('setup.title'));

function linkOf(request: Request): { token: string } {
  return { token: field(new URL(request.url).searchParams, 'token') };
}

export async function loader({ request, context }: LoaderFunctionArgs): Promise<null> {
  const { valid } = await load(request, () => context.api.accounts.checkSetupLink(linkOf(request)));
  if (!valid) throw json({ message: context.t('accounts:errors.setupLinkInvalid') }, 403);
  return null;
}

export function action({ request, context }: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return act(request, async () => {
    await context.api.accounts.claimFirstAdmin(linkOf(request));
    return redirectWithFlash('/', context.t('accounts:setup.done'));
  });
}

export default function Setup(): ReactElement {
  const { t } = useTranslation('accounts');
  const form = useForm();
  const viewer = useViewer();
  const rejection = useActionResult<typeof action>();
  const { pathname, search } = useLocation();
  const comeBack = `?redirectTo=${encodeURIComponent(pathname + search)}`;

  return (
    <Page width="form">
      <PageHeader title={t('setup.title')} description={t(viewer ? 'setup.confirm' : 'setup.guest')} />
      {viewer ? (
        <Form form={form} replace className="grid gap-4">
          <Card tone="outline" className="flex min-w-0 items-center gap-3">
            <Avatar name={viewer.displayName} />
            <div className="min-w-0">
              <p className="type-h3">{viewer.displayName}</p>
              <p className="text-text-3">{viewer.email ?? `@${viewer.username}`}</p>
            </div>
          </Card>
          <FormError failure={rejection?.failure} />
          <Button type="submit" variant="red" size="lg" pending={form.pending}>
            {t('setup.submit')}
          </Button>
        </Form>
      ) : (
        <div className="grid gap-2">
          <ButtonLink to={`/signup${comeBack}`} variant="red" size="lg">
            {t('signup.title')}
          </ButtonLink>
          <ButtonLink to={`/login${comeBack}`} size="lg">
            {t('login.title')}
          </ButtonLink>
        </div>
      )}
    </Page>
  );
}
