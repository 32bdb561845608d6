import { useLocation } from '@remix-run/react';
import type { ReactElement } from 'react';
import { useViewer } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { verificationPath } from '#domain/accounts/identity.ts';
import { adultAge } from '#domain/base/safety.ts';

/** Stands in for an adult-rated novel, of which it shows nothing. */
export function AdultGate({ reason }: { reason: string | undefined }): ReactElement {
  const { t } = useTranslation(['reading', 'novels', 'common']);
  const { pathname } = useLocation();
  const viewer = useViewer();
  return (
    <div className="flex flex-1 flex-col items-center justify-center px-gutter py-20 text-center">
      <span
        aria-hidden
        className="grid size-20 place-items-center rounded-pill border-4 border-accent text-3xl font-bold"
      >
        {adultAge}
      </span>
      <h1 className="mt-6 type-h1">{t('novels:ageRatings.adult')}</h1>
      <p className="mt-3 max-w-md text-text-3">{reason}</p>
      <div className="mt-8 flex flex-wrap justify-center gap-2">
        {!viewer && (
          <ButtonLink to={`/login?redirectTo=${encodeURIComponent(pathname)}`} variant="red" size="lg">
            {t('common:nav.login')}
          </ButtonLink>
        )}
        {/* Someone of 18 may be in the year in which they turn 19. */}
        {viewer && viewer.age >= adultAge - 1 && (
          <ButtonLink
            to={`${verificationPath}?redirectTo=${encodeURIComponent(pathname)}`}
            reloadDocument
            variant="red"
            size="lg"
          >
            {t('gate.verify')}
          </ButtonLink>
        )}
        <ButtonLink to="/novels" size="lg">
          {t('browse.action')}
        </ButtonLink>
      </div>
    </div>
  );
}
