import { useSearchParams } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Card } from '#app/ui/card.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { FactList } from '#app/ui/fact-list.tsx';
import { useSearchLink } from '#app/ui/use-search-link.ts';
import { useMonthName } from './labels.tsx';

type Closing = NonNullable<Outputs['settlements']['admin']['months']['next']>;

export function ClosingCard({ closing }: { closing: Closing }): ReactElement {
  const { t } = useTranslation('settlements');
  const format = useFormat();
  const [search] = useSearchParams();
  const linkTo = useSearchLink();
  const month = useMonthName()(closing.month);
  const facts = (
    <FactList
      facts={(['confirmed', 'pending'] as const).map((name) => [
        t(`admin.${name}`),
        `${format.money(closing[name].revenue)} (${t('rowCount', { count: closing[name].count })})`,
      ])}
    />
  );
  return (
    <Card as="section" title={t('admin.closeMonth', { month })}>
      {facts}
      {closing.hasEnded ? (
        <ButtonLink to={linkTo({ close: closing.month })} preventScrollReset variant="red" className="mt-4">
          {t('admin.close')}
        </ButtonLink>
      ) : (
        <p className="mt-3 type-small text-text-3">{t('errors.monthNotOver')}</p>
      )}
      {search.get('close') === closing.month && (
        <Dialog
          title={t('admin.confirmClose', { month })}
          description={t('admin.closeIsFinal')}
          closeTo={linkTo({ close: undefined })}
        >
          <ActionForm
            intent="close"
            hidden={{ month: closing.month }}
            submit={t('admin.close')}
            variant="red"
          >
            {() => facts}
          </ActionForm>
        </Dialog>
      )}
    </Card>
  );
}
