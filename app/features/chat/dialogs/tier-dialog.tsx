import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { OptionCard } from '#app/ui/option-card.tsx';
import { Price } from '#app/ui/price.tsx';
import { replyLengths } from '#domain/characters/vocabulary.ts';
import { otherCurrency, plusOf } from '#domain/money.ts';
import { DialogForm, RoomDialog } from './room-dialog.tsx';

export function TierDialog({ choice }: { choice: Outputs['chat']['tiers'] }): ReactElement {
  const { t } = useTranslation('chat');
  const { tiers, chosenId, freeName: free, usualName: usual, freeTurns, isGone, steps } = choice;
  const { listPrice } = choice.quote;
  return (
    <RoomDialog title={t('tier.title')} description={t('tier.description')}>
      <DialogForm intent="tier">
        {({ pending }) => (
          <>
            {isGone && <Notice tone="warning">{t('tier.gone', { free })}</Notice>}
            <fieldset className="grid gap-2">
              <legend className="sr-only">{t('tier.title')}</legend>
              <OptionCard
                name="tierId"
                value=""
                defaultChecked={chosenId === null}
                title={t('tier.automatic')}
                description={t('tier.automaticHint', { free, usual })}
              />
              {tiers.map(({ id, name, prices }) => (
                <OptionCard
                  key={id}
                  name="tierId"
                  value={id}
                  defaultChecked={id === chosenId}
                  title={name}
                  description={
                    <span className="flex flex-wrap gap-x-4">
                      {replyLengths.map((length) => (
                        <span
                          key={length}
                          className={`flex items-center gap-1.5 ${length === choice.length ? 'text-text' : ''}`}
                        >
                          {t(`style.lengths.${length}`)}
                          <Price currency={listPrice.currency} amount={prices[length]} coinSize={14} />
                          {listPrice.plus && (
                            <Price
                              currency={otherCurrency[listPrice.currency]}
                              amount={plusOf(listPrice, prices[length])}
                              coinSize={14}
                            />
                          )}
                        </span>
                      ))}
                    </span>
                  }
                />
              ))}
            </fieldset>
            <p className="type-small text-text-3">{t('tier.freeTurns', { free, ...freeTurns })}</p>
            {steps > 0 && <p className="type-small text-text-3">{t('tier.large')}</p>}
            <Button type="submit" variant="red" size="lg" pending={pending}>
              {t('persona.save')}
            </Button>
          </>
        )}
      </DialogForm>
    </RoomDialog>
  );
}
