import { useState, type ReactElement } from 'react';
import { PriceDialog } from '#app/features/billing/wallet/price-dialog.tsx';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Checkbox } from '#app/ui/checkbox.tsx';
import { Chip } from '#app/ui/chip.tsx';
import { Form } from '#app/ui/form.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { Price } from '#app/ui/price.tsx';
import { useForm } from '#app/ui/use-form.ts';
import { useHydrated } from '#app/ui/use-hydrated.ts';
import type { Failure } from '#domain/failure.ts';

interface BuySeveralProps {
  items: Outputs['sales']['offer']['items'];
  /** The last refusal, with the episodes that it was for. */
  refusal: { failure: Failure; chosen: string[] } | undefined;
}

const bundles = [5, 10, 20];

export function BuySeveral({ items, refusal }: BuySeveralProps): ReactElement {
  const { t } = useTranslation(['sales', 'novels']);
  const form = useForm();
  const hydrated = useHydrated();
  const { pending } = form;
  const firstIds = (count: number | undefined): string[] => items.slice(0, count).map(({ id }) => id);
  const [ids, setIds] = useState(refusal?.chosen ?? firstIds(bundles[0]));
  const chosen = items.filter(({ id }) => ids.includes(id));
  const failure = refusal?.failure;
  return (
    <Form form={form}>
      {hydrated && (
        <div className="mb-2 flex flex-wrap gap-2">
          {[...bundles.filter((count) => count < items.length), items.length].map((count) => (
            <Chip
              key={count}
              selected={chosen.length === count && chosen.at(-1) === items[count - 1]}
              onClick={() => setIds(firstIds(count))}
            >
              {t(count === items.length ? 'chooseAll' : 'chooseNext', { count })}
            </Chip>
          ))}
          <Chip onClick={() => setIds([])}>{t('chooseNone')}</Chip>
        </div>
      )}
      <ul>
        {items.map(({ id, label, subtitle, price }) => (
          <li key={id} className="flex items-center gap-3 border-b py-1.5">
            <Checkbox
              name="episodeId"
              value={id}
              checked={ids.includes(id)}
              onChange={({ target }) =>
                setIds(target.checked ? [...ids, id] : ids.filter((other) => other !== id))
              }
              label={t('novels:episodeName', { label, subtitle })}
              className="min-w-0 flex-1"
            />
            <Price currency="cash" amount={price} />
          </li>
        ))}
      </ul>
      <div className="sticky action-bar grid gap-3 py-3">
        {failure && !failure.quote && (
          <Notice tone="danger">{failure.fields.episodeIds ?? failure.message}</Notice>
        )}
        <Button type="submit" variant="ink" size="lg" pending={pending}>
          {hydrated ? t('buySeveral', { count: chosen.length }) : t('buyChosen')}
          {hydrated && <Price currency="cash" amount={chosen.reduce((sum, { price }) => sum + price, 0)} />}
        </Button>
      </div>
      <PriceDialog failure={failure} title={t('confirmSeveral', { count: chosen.length })} pending={pending}>
        <p className="text-text-2">{t('yoursForGood')}</p>
      </PriceDialog>
    </Form>
  );
}
