import { Link, useLocation } from '@remix-run/react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Banner } from '#app/ui/banner.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';

interface AuthPageProps {
  title: string;
  description: string;
  /** The other way in, which keeps `redirectTo`. */
  other: { question: string; label: string; pathname: string };
  children: ReactNode;
}

export function AuthPage({ title, description, other, children }: AuthPageProps): ReactElement {
  const { t } = useTranslation('accounts');
  const { search } = useLocation();
  return (
    <Page className="grid gap-10 lg:grid-cols-2">
      <Banner className="min-h-140 p-14 max-lg:hidden">
        <p className="max-w-100 type-display text-balance">{t('welcome.headline')}</p>
        <p className="mt-4 text-[1.0625rem] text-on-night-2">{t('welcome.body')}</p>
      </Banner>
      <div className="mx-auto w-full max-w-100 self-center">
        <PageHeader title={title} description={description} />
        {children}
        <p className="mt-4 flex flex-wrap items-center justify-center text-text-3">
          {other.question}
          <Link
            to={{ pathname: other.pathname, search }}
            className="flex min-h-touch items-center px-2 font-semibold text-text underline underline-offset-4"
          >
            {other.label}
          </Link>
        </p>
      </div>
    </Page>
  );
}
