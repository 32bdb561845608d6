import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Banner } from '#app/ui/banner.tsx';

/** The product's promise, beside the forms on wide screens. */
export function WelcomeBanner(): ReactElement {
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
