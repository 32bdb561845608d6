import { useLocation } from '@remix-run/react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Banner } from '#app/ui/banner.tsx';
import { Link } from '#app/ui/link.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';

/** The product's promise, beside the forms on wide screens. */
function WelcomeBanner(): ReactElement {
  const { t } = useTranslation('accounts');
  return (
    <Banner className="sticky top-24 self-start px-14 pt-14 pb-40 max-lg:hidden">
      <p className="type-display text-balance">{t('welcome.headline')}</p>
      <p className="mt-4 text-[1.0625rem] text-on-night-2">{t('welcome.body')}</p>
      <div className="mt-12 flex flex-col gap-4 type-chat">
        <p className="self-end rounded-card rounded-tr-badge bg-white/15 px-4 py-3">{t('welcome.said')}</p>
        <p className="text-center type-small text-on-night-2">{t('welcome.nextDay')}</p>
        <p className="self-start rounded-card rounded-tl-badge bg-white px-4 py-3 font-medium text-on-portrait">
          {t('welcome.reply')}
        </p>
      </div>
    </Banner>
  );
}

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
