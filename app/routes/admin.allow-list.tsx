import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { act, cursorOf, field, load, optionalField, type Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { Card } from '#app/ui/card.tsx';
import { NextPageLink } from '#app/ui/next-page-link.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { TextArea } from '#app/ui/text-area.tsx';

export function loader({ request, context }: LoaderFunctionArgs): Promise<Outputs['accounts']['allowList']> {
  const { cursor } = cursorOf(request);
  return load(request, () => context.api.accounts.allowList({ cursor }));
}

export function action({ request, context }: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return act(request, async (form) => {
    await context.api.accounts.changeAllowList({
      enabled: form.has('enabled') ? field(form, 'enabled') === 'true' : undefined,
      add: optionalField(form, 'add'),
      remove: optionalField(form, 'remove'),
    });
    return redirectWithFlash('/admin/allow-list', context.t('admin:saved'));
  });
}

export default function AllowList(): ReactElement {
  const { t } = useTranslation('admin');
  const { enabled, items, nextCursor } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title={t('sections.allowList')}
        description={t(enabled ? 'allowList.isOn' : 'allowList.isOff')}
        action={
          <ActionForm
            intent="switch"
            hidden={{ enabled: String(!enabled) }}
            submit={t(enabled ? 'allowList.turnOff' : 'allowList.turnOn')}
          />
        }
      />
      <Card>
        <ActionForm intent="add" keepsDraft submit={t('allowList.add')} variant="red">
          {(fieldOf) => (
            <TextArea {...fieldOf('add')} label={t('allowList.emails')} hint={t('allowList.hint')} />
          )}
        </ActionForm>
        <ul className="mt-4 divide-y">
          {items.map((email) => (
            <li key={email} className="flex items-center justify-between gap-3 py-1">
              <span className="min-w-0">{email}</span>
              <ActionForm
                intent="remove"
                hidden={{ remove: email }}
                submit={t('allowList.remove')}
                variant="quiet"
                className="shrink-0"
              />
            </li>
          ))}
        </ul>
      </Card>
      <NextPageLink cursor={nextCursor} />
    </>
  );
}
