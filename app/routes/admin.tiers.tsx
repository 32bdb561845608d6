import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { Editor } from '#app/features/billing/admin/editor.tsx';
import { Choice, Entry, Toggle, WordingEntries } from '#app/features/billing/admin/fields.tsx';
import { change, numberOrNull, numbersOf, wordingOf } from '#app/features/billing/admin/form.server.ts';
import { field, load, type Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useRootData } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { PageHeader } from '#app/ui/page-header.tsx';
import { wordingIn } from '#domain/billing/pricing.ts';
import { modelProviders, type ModelProviderName } from '#domain/tiers.ts';

export const handle: RouteHandle = { i18n: ['billingAdmin'] };
export const meta = pageMeta('billingAdmin', (t) => t('tiers.title'));

type Tier = Outputs['billingAdmin']['tiers'][number];

export function loader({
  request,
  context: { api },
}: LoaderFunctionArgs): Promise<{ tiers: Tier[]; newId: string }> {
  return load(request, async () => ({ tiers: await api.billingAdmin.tiers(), newId: crypto.randomUUID() }));
}

export function action(args: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  const { billingAdmin } = args.context.api;
  return change(args, (form) => {
    const id = field(form, 'rowId');
    if (form.has('remove')) return billingAdmin.removeTier({ id });
    return billingAdmin.saveTier({
      id,
      name: wordingOf(form, 'name'),
      provider: (field(form, 'provider') || null) as ModelProviderName | null,
      model: field(form, 'model'),
      inputRate: numberOrNull(form, 'inputRate'),
      outputRate: numberOrNull(form, 'outputRate'),
      isActive: form.has('isActive'),
      ...numbersOf(form, 'short', 'medium', 'long', 'step', 'displayOrder'),
    });
  });
}

function Entries({ tier }: { tier?: Tier }): ReactElement {
  const { t } = useTranslation('billingAdmin');
  const providers = modelProviders.map((provider) => [provider, t(`tiers.${provider}`)] as const);
  return (
    <>
      <WordingEntries name="name" value={tier?.name} />
      <Choice
        name="provider"
        value={tier?.provider}
        options={tier?.isBuiltIn ? [['', t('tiers.settings')], ...providers] : providers}
      />
      <Entry name="model" type="text" value={tier?.model} />
      <Entry name="inputRate" type="text" value={tier?.inputRate} hint={t('hints.rate')} />
      <Entry name="outputRate" type="text" value={tier?.outputRate} />
      <Entry name="short" value={tier?.short} />
      <Entry name="medium" value={tier?.medium} />
      <Entry name="long" value={tier?.long} />
      <Entry name="step" value={tier?.step} hint={t('hints.step')} />
      <Entry name="displayOrder" value={tier?.displayOrder ?? 100} />
      <Toggle name="isActive" value={tier?.isActive ?? true} />
      {tier && !tier.isBuiltIn && <Toggle name="remove" value={false} />}
    </>
  );
}

export default function Tiers(): ReactElement {
  const { t } = useTranslation('billingAdmin');
  const { locale } = useRootData();
  const { tiers, newId } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader title={t('tiers.title')} description={t('tiers.lead')} />
      <div className="grid grid-cols-1 gap-2">
        {tiers.map((tier) => (
          <Editor
            key={tier.id}
            name={tier.id}
            id={tier.id}
            title={wordingIn(tier.name, locale)}
            note={tier.isOffered ? [tier.short, tier.medium, tier.long].join(' · ') : t('inactive')}
          >
            <Entries tier={tier} />
          </Editor>
        ))}
        <Editor key={tiers.length} name="new" id={newId} title={t('add')}>
          <Entries />
        </Editor>
      </div>
    </>
  );
}
