import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { useSite } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { assets } from '#domain/money.ts';
import { useWording } from '../shop/use-wording.ts';
import { useAssetName } from '../wallet/use-asset-name.ts';
import { Editor } from './editor.tsx';
import { Choice, Entry, ListingEntries, Toggle, WordingEntries } from './fields.tsx';
import { toWallClock } from './wall-clock.ts';

interface SpecialEditorProps {
  id: string;
  row?: Outputs['billingAdmin']['specials'][number];
  coupons: Outputs['billingAdmin']['coupons'];
}

export function SpecialEditor({ id, row, coupons }: SpecialEditorProps): ReactElement {
  const { t } = useTranslation('billingAdmin');
  const format = useFormat();
  const wording = useWording();
  const assetName = useAssetName();
  const { timeZone } = useSite();
  const note =
    row &&
    [
      format.money(row.priceWon),
      t('sold', { sold: row.soldCount }),
      ...(row.isActive ? [] : [t('inactive')]),
    ].join(' · ');
  return (
    <Editor name={row?.id ?? 'new'} id={id} title={row ? wording.text(row.name) : t('add')} note={note}>
      <WordingEntries name="name" value={row?.name} />
      <WordingEntries name="description" value={row?.description} />
      <Entry name="tags" type="text" value={row?.tags.join(', ')} hint={t('hints.tags')} wide />
      <ListingEntries row={row} />
      <Toggle name="oneTime" value={row?.oneTime} />
      <Entry name="stock" value={row?.stock} hint={t('hints.unlimited')} />
      {(['startsAt', 'endsAt'] as const).map((name) => (
        <Entry
          key={name}
          name={name}
          type="datetime-local"
          value={row?.[name] && toWallClock(row[name], timeZone)}
          hint={timeZone}
        />
      ))}
      <h2 className="col-span-full type-h3">{t('fields.contents')}</h2>
      {assets.map((asset) => (
        <Entry
          key={asset}
          name={`contents.${asset}`}
          label={assetName(asset)}
          value={row?.contents[asset] || ''}
        />
      ))}
      <Choice
        name="couponId"
        value={row?.couponId}
        options={[['', t('none')], ...coupons.map((coupon) => [coupon.id, wording.coupon(coupon)] as const)]}
      />
      <Entry name="couponDays" value={row?.couponDays ?? 30} />
    </Editor>
  );
}
