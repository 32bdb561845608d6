import type { ReactElement } from 'react';
import { useOptionalRootData } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Knot } from '#app/ui/knot.tsx';
import { Link } from '#app/ui/link.tsx';
import { footerLinks } from './links.ts';

export function Footer(): ReactElement {
  const { t } = useTranslation('common');
  const business = useOptionalRootData()?.site.footer;
  return (
    <footer className="border-t">
      <div className="flex page-width flex-wrap items-center justify-between gap-x-8 gap-y-1 py-7 type-small text-text-3">
        <div>
          <p className="mb-1 flex items-center gap-1.5 font-serif text-base font-bold text-text-2">
            <Knot size={20} />
            {t('brand.name')}
          </p>
          <p>{t('footer.aiNote')}</p>
          {business && <p className="mt-2 whitespace-pre-line">{business}</p>}
        </div>
        <nav aria-label={t('nav.footer')} className="flex flex-wrap gap-x-5">
          {footerLinks.map(({ to, label }) => (
            <Link
              key={to}
              to={to}
              className="flex min-h-touch items-center font-medium text-text-2 hover:underline"
            >
              {t(`nav.${label}`)}
            </Link>
          ))}
        </nav>
      </div>
    </footer>
  );
}
