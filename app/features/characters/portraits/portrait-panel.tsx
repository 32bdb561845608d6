import { Check, Shirt } from 'lucide-react';
import type { ReactElement } from 'react';
import { QuoteLabel } from '#app/features/billing/wallet/quote-label.tsx';
import { useTranslation } from '#app/lib/texts.ts';
import { Avatar } from '#app/ui/avatar.tsx';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Card } from '#app/ui/card.tsx';
import { imageSource } from '#domain/base/images.ts';
import type { Workshop } from '../profile/types.ts';
import { useAddress } from '../use-address.ts';

export function PortraitPanel({ workshop, tone }: { workshop: Workshop; tone?: 'outline' }): ReactElement {
  const { t } = useTranslation('portraits');
  const address = useAddress();
  const { portrait, isPortraitConfirmed, isOwedPortrait, quotes, room, name } = workshop;
  const state = isPortraitConfirmed ? 'confirmed' : portrait ? 'open' : isOwedPortrait ? 'owed' : 'missing';
  const opens = (dialog: string): { to: string; replace: true; preventScrollReset: true } => ({
    to: address({ dialog }),
    replace: true,
    preventScrollReset: true,
  });
  return (
    <Card as="section" tone={tone} title={t(`panel.${state}.title`)}>
      <p className="mb-4 text-text-3">{t(`panel.${state}.note`)}</p>
      <div className="grid gap-2">
        {state === 'confirmed' ? (
          <>
            <p className="mb-2 flex gap-2">
              {room.map(({ id, path }) => (
                <Avatar key={id} name={name} {...imageSource(path, 80)} />
              ))}
            </p>
            <ButtonLink {...opens('edit')} variant="ink" icon={Shirt}>
              {t('room.title')}
            </ButtonLink>
          </>
        ) : (
          <>
            {portrait && (
              <ButtonLink {...opens('edit')}>
                {t('edit.title')}
                <QuoteLabel quote={quotes.edit} />
              </ButtonLink>
            )}
            <ButtonLink {...opens('redraw')}>
              {t(portrait ? 'redraw.title' : 'panel.drawFirst')}
              <QuoteLabel quote={quotes.redraw} />
            </ButtonLink>
            {portrait && (
              <ButtonLink {...opens('confirm')} variant="ink" icon={Check}>
                {t('confirm.action')}
              </ButtonLink>
            )}
          </>
        )}
      </div>
    </Card>
  );
}
