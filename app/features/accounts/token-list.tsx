import { useSearchParams } from '@remix-run/react';
import { KeyRound } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Button } from '#app/ui/button.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { Form } from '#app/ui/form.tsx';
import { useForm } from '#app/ui/use-form.ts';

type Token = Outputs['accounts']['listTokens'][number];

export function TokenList({ tokens }: { tokens: Token[] }): ReactElement {
  const { t } = useTranslation('accounts');
  const format = useFormat();
  const [search] = useSearchParams();
  const revoking = tokens.find(({ id }) => id === search.get('revoke'));

  if (tokens.length === 0)
    return <p className="rounded-control bg-fill p-5 text-center text-text-3">{t('tokens.empty')}</p>;
  return (
    <>
      <ul>
        {tokens.map(({ id, name, hint, createdAt, lastUsedAt }) => (
          <li key={id} className="flex items-center gap-3 border-t py-3 last:pb-0">
            <KeyRound size={20} className="text-text-3 max-sm:hidden" />
            <div className="min-w-0 flex-1">
              <p id={`token-${id}`} className="type-label">
                {name} <code className="type-small text-text-3">…{hint}</code>
              </p>
              <p className="type-small text-text-3">
                {t('tokens.createdOn', { date: format.date(createdAt) })}
                {' · '}
                {lastUsedAt
                  ? t('tokens.lastUsed', { when: format.relative(lastUsedAt) })
                  : t('tokens.neverUsed')}
              </p>
            </div>
            <ButtonLink
              to={`/settings?revoke=${id}`}
              replace
              preventScrollReset
              aria-describedby={`token-${id}`}
            >
              {t('tokens.revoke')}
            </ButtonLink>
          </li>
        ))}
      </ul>
      {revoking && <RevokeDialog token={revoking} />}
    </>
  );
}

function RevokeDialog({ token }: { token: Token }): ReactElement {
  const { t } = useTranslation(['accounts', 'common']);
  const form = useForm();
  return (
    <Dialog
      title={t('tokens.revokeTitle', { name: token.name })}
      description={t('tokens.revokeBody')}
      closeTo="/settings"
    >
      <Form form={form} replace preventScrollReset className="grid gap-1">
        <Button type="submit" name="revoke" value={token.id} variant="red" size="lg" pending={form.pending}>
          {t('tokens.revoke')}
        </Button>
        <ButtonLink to="/settings" replace preventScrollReset variant="quiet">
          {t('common:ui.cancel')}
        </ButtonLink>
      </Form>
    </Dialog>
  );
}
