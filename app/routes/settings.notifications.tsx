import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { PushDevice } from '#app/features/accounts/push-device.tsx';
import { act, field, load, type Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Card } from '#app/ui/card.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import { Form } from '#app/ui/form.tsx';
import { Switch } from '#app/ui/switch.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { useForm } from '#app/ui/use-form.ts';
import { pushTopics } from '#domain/base/notifications.ts';

export const handle: RouteHandle = { i18n: ['notifications'] };

export function loader({ request, context }: LoaderFunctionArgs): Promise<Outputs['push']['settings']> {
  return load(request, () => context.api.push.settings());
}

export function action({ request, context }: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return act(request, async (form) => {
    await context.api.push.setPreferences({
      topicsOff: pushTopics.filter((topic) => !form.has(topic)),
      quietFrom: field(form, 'quietFrom'),
      quietUntil: field(form, 'quietUntil'),
    });
    return redirectWithFlash('/settings/notifications', context.t('notifications:push.saved'));
  });
}

export default function NotificationSettings(): ReactElement {
  const { t } = useTranslation('notifications');
  const settings = useLoaderData<typeof loader>();
  const form = useForm();
  return (
    <div className="grid grid-cols-1 gap-4">
      <Card as="section" title={t('push.device')}>
        <PushDevice {...settings} />
      </Card>
      <Card as="section" title={t('push.what')}>
        <Form form={form} className="grid gap-4">
          <FormError failure={form.failure} />
          <div className="grid">
            {pushTopics.map((topic) => (
              <Switch
                key={topic}
                name={topic}
                label={t(`push.topics.${topic}`)}
                defaultChecked={form.values ? topic in form.values : !settings.topicsOff.includes(topic)}
              />
            ))}
          </div>
          <div className="grid grid-cols-2 gap-3">
            {(['quietFrom', 'quietUntil'] as const).map((name) => (
              <TextField
                key={name}
                {...form.field(name, settings[name])}
                type="time"
                label={t(`push.${name}`)}
              />
            ))}
            <p className="col-span-2 type-small text-text-3">{t('push.quietHint')}</p>
          </div>
          <Button type="submit" variant="red" pending={form.pending} className="justify-self-start">
            {t('push.save')}
          </Button>
        </Form>
      </Card>
    </div>
  );
}
