import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { ConsentsCard } from '#app/features/accounts/consents-card.tsx';
import { DeleteAccountCard } from '#app/features/accounts/delete-account-card.tsx';
import { act, field, load, numberField, type Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import { useFormat } from '#app/lib/format.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { signedOut } from '#app/lib/session.server.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Card } from '#app/ui/card.tsx';
import { exportsPerDay } from '#domain/accounts/limits.ts';
import { megabyte } from '#domain/bodies.ts';

export const handle: RouteHandle = { i18n: ['privacy'] };

export function loader({
  request,
  context: { api },
}: LoaderFunctionArgs): Promise<
  Pick<Outputs['privacy'], 'stakes' | 'storage'> & Pick<Outputs['accounts'], 'consents'>
> {
  return load(request, async () => ({
    consents: await api.accounts.consents(),
    stakes: await api.privacy.stakes(),
    storage: await api.privacy.storage(),
  }));
}

export function action({ request, context }: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return act(request, async (form) => {
    if (field(form, 'intent') === 'marketing') {
      const marketing = field(form, 'on') === 'true';
      await context.api.accounts.answerConsents({ marketing });
      return redirectWithFlash(
        '/settings/data',
        context.t(`accounts:consents.marketing${marketing ? 'On' : 'Off'}`),
      );
    }
    await context.api.privacy.deleteAccount({
      username: field(form, 'username'),
      currentPassword: field(form, 'currentPassword'),
      waivedWon: numberField(form, 'waivedWon') || 0,
    });
    const home = signedOut(redirectWithFlash('/', context.t('privacy:delete.done')));
    // Its drafts go from this device too.
    home.headers.append('Clear-Site-Data', '"storage"');
    return home;
  });
}

export default function YourData(): ReactElement {
  const { t } = useTranslation('privacy');
  const format = useFormat();
  const { consents, stakes, storage } = useLoaderData<typeof loader>();
  const [used, quota] = [storage.usedBytes, storage.quotaBytes].map((bytes) =>
    format.number(Math.ceil(bytes / megabyte)),
  );
  return (
    <div className="grid grid-cols-1 gap-4">
      <Card as="section" title={t('storage.title')}>
        <p className="font-semibold">{t('storage.used', { used, quota })}</p>
        <p className="mt-2 text-text-2">{t('storage.intro')}</p>
      </Card>
      <Card as="section" title={t('export.title')}>
        <p className="mb-4 text-text-2">{t('export.intro', { max: exportsPerDay })}</p>
        <form method="post" action="/settings/export">
          <Button type="submit" variant="ink" icon={Download}>
            {t('export.submit')}
          </Button>
        </form>
      </Card>
      <ConsentsCard {...consents} />
      <DeleteAccountCard stakes={stakes} />
    </div>
  );
}
