import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { v4 as newId } from 'uuid';
import {
  change,
  listingOf,
  listOf,
  numberOrNull,
  numbersOf,
  wordingOf,
} from '#app/features/billing/admin/form.server.ts';
import { SpecialEditor } from '#app/features/billing/admin/special-editor.tsx';
import { fromWallClock } from '#app/features/billing/admin/wall-clock.ts';
import { field, load, type Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { PageHeader } from '#app/ui/page-header.tsx';
import { assets } from '#domain/money.ts';

export const handle: RouteHandle = { i18n: ['billingAdmin', 'shop', 'wallet'] };
export const meta = pageMeta('billingAdmin', (t) => t('specials.title'));

type Specials = Pick<Outputs['billingAdmin'], 'specials' | 'coupons'> & { nextId: string };

export function loader({ request, context: { api } }: LoaderFunctionArgs): Promise<Specials> {
  return load(request, async () => ({
    specials: await api.billingAdmin.specials(),
    coupons: await api.billingAdmin.coupons(),
    nextId: newId(),
  }));
}

export function action(args: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  const { api } = args.context;
  return change(args, async (form) => {
    const { timeZone } = (await api.site.shell()).site;
    await api.billingAdmin.saveSpecial({
      ...listingOf(form),
      ...numbersOf(form, 'couponDays'),
      name: wordingOf(form, 'name'),
      description: wordingOf(form, 'description'),
      tags: listOf(form, 'tags', /[,，、]/),
      contents: Object.fromEntries(
        assets.map((asset) => [asset, numberOrNull(form, `contents.${asset}`) ?? 0]),
      ),
      couponId: field(form, 'couponId') || null,
      stock: numberOrNull(form, 'stock'),
      oneTime: form.has('oneTime'),
      startsAt: fromWallClock(field(form, 'startsAt'), timeZone),
      endsAt: fromWallClock(field(form, 'endsAt'), timeZone),
    });
  });
}

export default function SpecialPackages(): ReactElement {
  const { t } = useTranslation('billingAdmin');
  const { specials, coupons, nextId } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader title={t('specials.title')} description={t('packages.lead')} />
      <div className="grid grid-cols-1 gap-2">
        {specials.map((row) => (
          <SpecialEditor key={row.id} id={row.id} row={row} coupons={coupons} />
        ))}
        <SpecialEditor key={specials.length} id={nextId} coupons={coupons} />
      </div>
    </>
  );
}
