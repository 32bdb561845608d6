import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ShopHost } from '#app/features/shop/shop-host.tsx';
import { ErrorReportHost } from '#app/features/reports/report-error-item.tsx';
import type { RouteHandle } from '#app/lib/handle.ts';
import { DemoLabel } from './demo-label.tsx';
import { Footer } from './footer.tsx';
import { Header } from './header.tsx';
import { NavigationProgress } from './navigation-progress.tsx';
import { SearchForm } from './search-form.tsx';
import { TabBar } from './tab-bar.tsx';
import { useFocusOnArrival } from './use-focus-on-arrival.ts';
import { VerifyEmailBar } from './verify-email-bar.tsx';

/** The frame around every page. */
export function Shell({
  layout,
  children,
}: Pick<RouteHandle, 'layout'> & { children: ReactNode }): ReactElement {
  const full = layout === 'full';
  const { t } = useTranslation('common');
  const main = useFocusOnArrival();
  return (
    <div
      className={clsx(
        'group/shell flex flex-col',
        full ? 'h-dvh pb-dock *:[--spacing-dock:0px]' : 'min-h-dvh',
      )}
    >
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
              'border-b bg-surface px-gutter py-2 group-has-data-page-search/shell:hidden wide:hidden',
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
    </div>
  );
}
