import { useLocation, useNavigation } from '@remix-run/react';
import { clsx } from 'clsx';
import { Suspense, useEffect, useRef, type ReactElement, type ReactNode, type RefObject } from 'react';
import { ShopHost } from '#app/features/billing/shop/shop-host.tsx';
import type { RouteHandle } from '#app/lib/handle.ts';
import { useOptionalRootData } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Link } from '#app/ui/link.tsx';
import { onDemand } from '#app/ui/on-demand.tsx';
import { useHydrated } from '#app/ui/use-hydrated.ts';
import { ErrorReportHost } from '../error-reports/report-error-item.tsx';
import { DemoLabel } from './demo-label.tsx';
import { Footer } from './footer.tsx';
import { Header } from './header.tsx';
import { SearchForm } from './search-form.tsx';
import { TabBar } from './tab-bar.tsx';

function NavigationProgress(): ReactElement | null {
  if (useNavigation().state === 'idle') return null;
  return (
    <div aria-hidden className="fixed inset-x-0 top-0 z-60 h-[3px] origin-left animate-progress bg-accent" />
  );
}

/** On a new page, takes the focus that was left in the header or the footer, or that went with the old page. */
function useFocusOnArrival(): RefObject<HTMLElement> {
  const ref = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  const previous = useRef(pathname);
  useEffect(() => {
    if (previous.current !== pathname && !document.activeElement?.closest('main, dialog'))
      ref.current?.focus({ preventScroll: true });
    previous.current = pathname;
  }, [pathname]);
  return ref;
}

function VerifyEmailBar(): ReactElement | null {
  const { t } = useTranslation('common');
  if (!useOptionalRootData()?.waiting?.emailVerification) return null;
  return (
    <aside
      aria-label={t('verifyEmail')}
      className="bg-info-soft text-center type-small font-semibold text-info"
    >
      <Link to="/settings/security" className="block px-gutter py-3 underline underline-offset-4">
        {t('verifyEmail')}
      </Link>
    </aside>
  );
}

const ConsentDialog = onDemand(() => import('#app/features/accounts/consent-dialog.tsx'), ['accounts']);

function ConsentHost(): ReactElement | null {
  const due = useOptionalRootData()?.waiting?.consents;
  const isHydrated = useHydrated();
  if (!due?.length) return null;
  // Hydrating it would wait for its code, and React fails a boundary that is updated meanwhile.
  const Holder = isHydrated ? Suspense : 'noscript';
  return (
    <Holder>
      <ConsentDialog due={due} />
    </Holder>
  );
}

/** The frame around every page. */
export function Shell({
  layout,
  children,
}: Pick<RouteHandle, 'layout'> & { children: ReactNode }): ReactElement {
  const full = layout === 'full';
  const { t } = useTranslation('common');
  const main = useFocusOnArrival();
  return (
    <div className={clsx('flex flex-col', full ? 'h-dvh pb-dock *:[--spacing-dock:0px]' : 'min-h-dvh')}>
      <a
        href="#main"
        className="fixed top-2 left-2 z-60 rounded-control bg-inverse px-4 py-3 type-label text-on-inverse not-focus:-translate-y-20"
      >
        {t('nav.skip')}
      </a>
      <NavigationProgress />
      {layout !== 'bare' && (
        <>
          <DemoLabel />
          {!full && <VerifyEmailBar />}
          <Header full={full} />
          <div
            className={clsx(
              // Asked of an ancestor, `:has` would restyle the whole page whenever a menu opens.
              'border-b bg-surface px-gutter py-2 has-[~main_[data-page-search]]:hidden wide:hidden',
              full && 'max-md:hidden',
            )}
          >
            <SearchForm />
          </div>
        </>
      )}
      <main
        ref={main}
        id="main"
        tabIndex={-1}
        className={clsx('flex flex-1 flex-col outline-none', full && 'min-h-0')}
      >
        {children}
      </main>
      <ShopHost />
      {!layout && <Footer />}
      {!layout && <TabBar />}
      <ErrorReportHost />
      <ConsentHost />
    </div>
  );
}
