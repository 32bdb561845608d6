import { useLocation } from '@remix-run/react';
import { LockKeyhole } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useSubmitting } from '#app/lib/submission.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Button } from '#app/ui/button.tsx';
import { Card } from '#app/ui/card.tsx';
import { Form } from '#app/ui/form.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { onDemand } from '#app/ui/on-demand.tsx';
import { Price } from '#app/ui/price.tsx';
import { useForm } from '#app/ui/use-form.ts';
import { novelPath } from '#domain/novels/reading/paths.ts';
import type { ConfirmEpisodeProps } from './confirm-episode.tsx';

const formId = 'buy';

// With no Suspense boundary, the server waits for it, so that it is in the page without JavaScript too.
const ConfirmEpisode = onDemand(() => import('./confirm-episode.tsx'));

/** Submits the page's `BuyForm`. */
export function BuyButton({
  label,
  price,
  className,
}: {
  label: string;
  price: number;
  className?: string;
}): ReactElement {
  return (
    <Button
      type="submit"
      form={formId}
      variant="red"
      size="lg"
      pending={useSubmitting()}
      className={className}
    >
      {label} <Price currency="cash" amount={price} />
    </Button>
  );
}

/** Shows nothing until its action asks to confirm the price. Needs the `sales` and `wallet` texts. */
export function BuyForm({ novel, episode }: Omit<ConfirmEpisodeProps, 'failure'>): ReactElement {
  const form = useForm({ intent: 'buy' });
  const { failure } = form;
  const { key } = useLocation();
  return (
    <Form id={formId} form={form}>
      <input type="hidden" name="episodeId" value={episode.id} />
      {failure?.quote ? (
        <ConfirmEpisode key={key} novel={novel} episode={episode} failure={failure} />
      ) : (
        failure && (
          <Notice
            tone="danger"
            className="fixed inset-x-4 bottom-[calc(var(--spacing-dock)+6rem)] z-30 mx-auto max-w-md shadow-2"
          >
            {failure.message}
          </Notice>
        )
      )}
    </Form>
  );
}

/** Follows the preview of an episode that is not bought. */
export function LockedCard({
  novelId,
  episode,
  children,
}: {
  children?: ReactNode;
  novelId: string;
  episode: ConfirmEpisodeProps['episode'];
}): ReactElement {
  const { t } = useTranslation(['sales', 'reading']);
  return (
    <Card as="section" className="mx-auto mt-8 grid max-w-md gap-1 text-center text-text">
      <LockKeyhole size={26} className="mx-auto mb-2 text-text-3" />
      <h2 className="type-h2">{t('previewEnds')}</h2>
      <p className="mb-4 text-text-3">
        {t('reading:length', { count: episode.characters })} · {t('yoursForGood')}
      </p>
      {children}
      <BuyButton label={t('buyOne')} price={episode.price} />
      <ButtonLink to={`${novelPath(novelId)}/buy?from=${episode.number}#contents`} variant="quiet">
        {t('reading:novel.buySeveral')}
      </ButtonLink>
    </Card>
  );
}
