import type { ReactElement } from 'react';
import type { Rejection } from '#app/lib/action.server.ts';
import { useViewer } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Link } from '#app/ui/link.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { Segmented } from '#app/ui/segmented.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { episodePrice } from '#domain/novels/limits.ts';

interface PriceProps {
  /** 0 offers the usual price. */
  price: number;
  rejection?: Rejection;
}

export function PriceField({
  price,
  rejection,
  className,
}: PriceProps & { className?: string }): ReactElement {
  const { t } = useTranslation('studio');
  return (
    <TextField
      name="price"
      inputMode="numeric"
      label={t('fields.price')}
      hint={t('price.range', { min: episodePrice.min, max: episodePrice.max })}
      defaultValue={rejection?.values.price ?? (price || episodePrice.usual)}
      error={rejection?.failure.fields.price}
      className={className}
    />
  );
}

/** Stands in for the price of an author who may not sell yet. */
export function VerifyToSell(): ReactElement {
  const { t } = useTranslation('studio');
  return (
    <Notice tone="grey">
      {t('price.freeOnly')}{' '}
      <Link to="/settings/security#phone" className="font-semibold underline">
        {t('price.verify')}
      </Link>
    </Notice>
  );
}

export function PriceFields({ price, rejection }: PriceProps): ReactElement {
  const { t } = useTranslation(['studio', 'novels']);
  if (!useViewer()?.maySell)
    return (
      <>
        <input type="hidden" name="access" value="free" />
        <VerifyToSell />
      </>
    );
  return (
    <div className="group/price grid gap-5">
      <Segmented
        name="access"
        label={t('price.label')}
        defaultValue={rejection?.values.access ?? (price === 0 ? 'free' : 'paid')}
        options={[
          { value: 'free', label: t('novels:free') },
          { value: 'paid', label: t('price.paid') },
        ]}
      />
      <PriceField
        price={price}
        rejection={rejection}
        className="group-has-[[value=free]:checked]/price:hidden"
      />
    </div>
  );
}
