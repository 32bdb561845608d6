import { Link, useLocation } from '@remix-run/react';
import type { ReactElement, ReactNode } from 'react';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';
import { WelcomeBanner } from './welcome-banner.tsx';

interface AuthPageProps {
  title: string;
  description: string;
  /** The other way in, which keeps `redirectTo`. */
  other: { question: string; label: string; pathname: string };
  children: ReactNode;
}

export function AuthPage({ title, description, other, children }: AuthPageProps): ReactElement {
  const { search } = useLocation();
  return (
    <Page className="grid gap-10 lg:grid-cols-2">
      <WelcomeBanner />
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
