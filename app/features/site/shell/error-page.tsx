import { useLocation } from '@remix-run/react';
import type { ReactElement } from 'react';
import { describeError } from '#app/lib/describe-error.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Knot } from '#app/ui/knot.tsx';

/** The list that a page is in: a novel's episodes, or the novels, projects, chats, payments or members. */
const listAbove =
  /^(\/author)?\/(novels|ai-novel|chat|payment-history|admin\/members|admin)(\/[^/]+(?=\/episodes\/)|(?=\/.))/;

export function ErrorPage({ error }: { error: unknown }): ReactElement {
  const { t } = useTranslation('common');
  const { pathname, search } = useLocation();
  const { status, kind, message } = describeError(error);
  const mayPass = kind === 'failed' || kind === 'tooMany';
  const list = listAbove.exec(pathname)?.[0];
  return (
    <div className="flex flex-1 flex-col items-center justify-center px-gutter py-20 text-center">
      <Knot size={72} />
      <p className="mt-5 type-label text-accent-text">{status}</p>
      <h1 className="mt-2 type-h1">{t(`errorPage.${kind}.title`)}</h1>
      <p className="mt-3 max-w-md text-text-3">{message ?? t(`errorPage.${kind}.body`)}</p>
      <div className="mt-8 flex flex-wrap justify-center gap-2">
        {mayPass && (
          <ButtonLink to={pathname + search} reloadDocument variant="red" size="lg">
            {t('errorPage.retry')}
          </ButtonLink>
        )}
        <ButtonLink to="/" variant={mayPass ? 'grey' : 'red'} size="lg">
          {t('errorPage.home')}
        </ButtonLink>
        {!mayPass && (
          <ButtonLink to={list ?? '/characters'} size="lg">
            {t(list ? 'errorPage.list' : 'errorPage.browse')}
          </ButtonLink>
        )}
        <ButtonLink to="/support" variant="quiet" size="lg">
          {t('nav.support')}
        </ButtonLink>
      </div>
    </div>
  );
}
