import { useFetcher } from '@remix-run/react';
import { useEffect, type ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Spinner } from '#app/ui/spinner.tsx';
import { Inbox } from './inbox.tsx';

export default function NotificationPanel(): ReactElement {
  const { t } = useTranslation(['notifications', 'common']);
  // Remix loads it again with the page, so it follows live events too.
  const { data, load } = useFetcher<Outputs['notifications']['list']>();
  useEffect(() => load('/notifications'), [load]);
  if (!data) return <Spinner className="p-8" />;
  return (
    <Inbox inbox={data} heading={<h2 className="type-h3">{t('title')}</h2>}>
      {data.nextCursor && (
        <ButtonLink to="/notifications" variant="quiet" className="w-full">
          {t('common:ui.seeAll')}
        </ButtonLink>
      )}
    </Inbox>
  );
}
