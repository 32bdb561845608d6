import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { BookCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { EpisodeLink } from '#app/features/novels/reading/library/episode-link.tsx';
import { Shelf, shelfRows } from '#app/features/novels/reading/library/shelf.tsx';
import { cursorOf, load } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import { Price } from '#app/ui/price.tsx';

export const handle: RouteHandle = { i18n: ['sales'] };

export function loader({ request, context }: LoaderFunctionArgs): Promise<Outputs['sales']['purchases']> {
  return load(request, () => context.api.sales.purchases(cursorOf(request)));
}

export default function Purchases(): ReactElement {
  const { t } = useTranslation('sales');
  const format = useFormat();
  const page = useLoaderData<typeof loader>();
  return (
    <Shelf name="purchases" icon={BookCheck} page={page}>
      <ul className={shelfRows}>
        {page.items.map(({ id, novel, episode, price, createdAt, refundedAt }) => (
          <li key={id} className="pr-3">
            <EpisodeLink novel={novel} episode={episode}>
              {format.dateTime(createdAt)}
            </EpisodeLink>
            {refundedAt ? <Badge>{t('refunded')}</Badge> : <Price currency="cash" amount={price} />}
          </li>
        ))}
      </ul>
    </Shelf>
  );
}
