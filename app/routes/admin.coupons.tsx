import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { v4 as newId } from 'uuid';
import { Editor } from '#app/features/billing/admin/editor.tsx';
import { Choice, Entry, GiftEntries, WordingEntries } from '#app/features/billing/admin/fields.tsx';
import { change, giftOf, numbersOf, wordingOf } from '#app/features/billing/admin/form.server.ts';
import { useWording } from '#app/features/billing/shop/use-wording.ts';
import { field, load, type Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { PageHeader } from '#app/ui/page-header.tsx';
import { discountKinds, type Discount } from '#domain/billing/pricing.ts';

export const handle: RouteHandle = { i18n: ['billingAdmin', 'shop', 'wallet'] };
export const meta = pageMeta('billingAdmin', (t) => t('coupons.title'));

export function loader({
  request,
  context: { api },
}: LoaderFunctionArgs): Promise<{ coupons: Outputs['billingAdmin']['coupons']; nextId: string }> {
  return load(request, async () => ({ coupons: await api.billingAdmin.coupons(), nextId: newId() }));
}

export function action(args: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  const { api, t } = args.context;
  return change(args, async (form) => {
    const editor = field(form, 'editor');
    if (editor !== 'new') {
      const given = await api.billingAdmin.giveCoupon({
        ...giftOf(form),
        couponId: editor,
        expiresOn: field(form, 'expiresOn'),
      });
      return t('billingAdmin:given', given);
    }
    await api.billingAdmin.createCoupon({
      id: field(form, 'rowId'),
      name: wordingOf(form, 'name'),
      reason: wordingOf(form, 'reason'),
      description: wordingOf(form, 'description'),
      kind: field(form, 'kind') as Discount['kind'],
      ...numbersOf(form, 'value'),
    });
  });
}

export default function Coupons(): ReactElement {
  const { t } = useTranslation('billingAdmin');
  const wording = useWording();
  const { coupons, nextId } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader title={t('coupons.title')} description={t('coupons.lead')} />
      <div className="grid grid-cols-1 gap-2">
        <Editor key={coupons.length} name="new" id={nextId} title={t('add')}>
          <WordingEntries name="name" />
          <Choice name="kind" options={discountKinds.map((kind) => [kind, t(`coupons.${kind}`)])} />
          <Entry name="value" />
          <WordingEntries name="reason" />
          <WordingEntries name="description" />
        </Editor>
        {coupons.map(({ id, given, used, ...coupon }) => (
          <Editor
            key={`${id}:${given}`}
            name={id}
            id={nextId}
            title={wording.coupon(coupon)}
            note={t('coupons.counts', { given, used })}
            submit={t('give')}
          >
            <GiftEntries />
            <Entry name="expiresOn" type="date" />
          </Editor>
        ))}
      </div>
    </>
  );
}
