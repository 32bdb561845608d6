import type { ReactElement } from 'react';
import { PriceDialog } from '#app/features/billing/wallet/price-dialog.tsx';
import { QuoteLabel } from '#app/features/billing/wallet/quote-label.tsx';
import { Working } from '#app/features/characters/portraits/working.tsx';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Button } from '#app/ui/button.tsx';
import { Form } from '#app/ui/form.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { useForm } from '#app/ui/use-form.ts';
import type { DrawnCard } from '#domain/chat/spreads.ts';
import { HelpNotice } from '../notices.tsx';
import { useRoomLink } from '../room.ts';
import { CardBack, CardFace } from './card-face.tsx';

export type Draw = Outputs['tarot']['get'];

function CardName({ card: { id, reversed } }: { card: DrawnCard }): ReactElement {
  const { t } = useTranslation(['tarot', 'deck']);
  const direction = reversed ? 'reversed' : 'upright';
  return (
    <>
      <b className="block type-label">{t(`deck:${id}.name`)}</b>
      <span className="block type-small text-text-3">
        {t(direction)} · {t(`deck:${id}.${direction}`)}
      </span>
    </>
  );
}

/** A checkbox underneath, so that it turns over with no script. */
function FlipCard({ card, revealed }: { card: DrawnCard; revealed: boolean }): ReactElement {
  const { t } = useTranslation('tarot');
  const position = t(`positions.${card.position}`);
  return (
    <div className="group/card w-1/3 max-w-32 min-w-0 text-center">
      <p className="mb-2 type-small font-semibold text-text-2">{position}</p>
      <div className="relative rounded-cover perspective-midrange has-focus-visible:focus-ring">
        <input
          type="checkbox"
          aria-label={t('flip', { position })}
          defaultChecked={revealed}
          className="absolute inset-0 z-10 size-full cursor-pointer opacity-0"
        />
        <div className="grid transition-transform duration-700 transform-3d group-has-checked/card:rotate-y-180">
          <div className="col-start-1 row-start-1 backface-hidden">
            <CardBack />
          </div>
          <div className="col-start-1 row-start-1 rotate-y-180 backface-hidden">
            <CardFace id={card.id} reversed={card.reversed} />
          </div>
        </div>
      </div>
      <p aria-live="polite" className="invisible mt-2 group-has-checked/card:visible">
        <CardName card={card} />
      </p>
    </div>
  );
}

export function RevealStep({ draw }: { draw: Draw }): ReactElement {
  const { t } = useTranslation('tarot');
  const form = useForm();
  const { failure, pending } = form;
  return (
    <Form form={form} replace preventScrollReset className="group/spread grid grid-cols-1 gap-5">
      {draw.helpLine && <HelpNotice line={draw.helpLine} />}
      <div className="flex justify-center gap-3">
        {draw.cards.map((card) => (
          <FlipCard
            key={card.position}
            card={card}
            revealed={failure !== undefined || draw.attempt !== null}
          />
        ))}
      </div>
      {failure && !failure.quote && (
        <Notice tone="danger" title={t('readingFailed')}>
          {failure.message}
        </Notice>
      )}
      {!failure && !pending && draw.attempt === 'failed' && (
        <Notice tone="danger" title={t('readingFailed')}>
          {t('notCharged')}
        </Notice>
      )}
      {draw.attempt === 'running' ? (
        <Working message={t('reading')} />
      ) : (
        <>
          <p className="hidden min-h-control-lg place-items-center text-text-3 group-has-[[type=checkbox]:not(:checked)]/spread:grid">
            {t('flipAll')}
          </p>
          <div className="grid group-has-[[type=checkbox]:not(:checked)]/spread:hidden">
            <Button type="submit" variant="red" size="lg" pending={pending}>
              {t('read')}
              <QuoteLabel quote={draw.quote} />
            </Button>
          </div>
        </>
      )}
      <PriceDialog failure={failure} title={t('confirm')} pending={pending} />
    </Form>
  );
}

export function ReadingStep({
  draw,
  reading,
}: {
  draw: Draw;
  reading: NonNullable<Draw['reading']>;
}): ReactElement {
  const { t } = useTranslation('tarot');
  const link = useRoomLink();
  return (
    <div className="grid grid-cols-1 gap-5">
      {draw.helpLine && <HelpNotice line={draw.helpLine} />}
      {draw.cards.map((card, index) => (
        <div key={card.position} className="flex items-start gap-4">
          <div className="w-18 shrink-0">
            <CardFace id={card.id} reversed={card.reversed} />
          </div>
          <div className="min-w-0">
            <p className="type-badge text-ai">{t(`positions.${card.position}`)}</p>
            <CardName card={card} />
            <p className="mt-1.5">{reading.interpretations[index]}</p>
          </div>
        </div>
      ))}
      <section className="rounded-card bg-ai-soft p-4">
        <h3 className="mb-1 type-label text-ai">{t('overall')}</h3>
        <p className="whitespace-pre-line">{reading.overall}</p>
      </section>
      <div className="grid grid-cols-2 gap-2">
        <ButtonLink to={link('tarot')} preventScrollReset replace size="lg">
          {t('again')}
        </ButtonLink>
        <ButtonLink to={link()} preventScrollReset replace variant="red" size="lg">
          {t('finish')}
        </ButtonLink>
      </div>
    </div>
  );
}
