import { useLocation } from '@remix-run/react';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { useSite } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import type { IdentityProviderName } from '#domain/accounts/sign-up.ts';

// Each brand's guide fixes these colours, so they ignore the theme. Naver's is its white button, because white
// letters on its green have too little contrast.
const brands: Record<IdentityProviderName, { colours: string; mark: ReactElement }> = {
  kakao: {
    colours: 'border-[#fee500] bg-[#fee500] text-black/85',
    mark: (
      <g fill="#000">
        <ellipse cx="10" cy="8.8" rx="10" ry="7.9" />
        <path d="M5 14l-1.2 5.4L10 15.5z" />
      </g>
    ),
  },
  naver: {
    colours: 'border-[#747775] bg-white text-[#1f1f1f]',
    mark: <path fill="#03c75a" d="M1 1h6l6 9V1h6v18h-6l-6-9v9H1z" />,
  },
  google: {
    colours: 'border-[#747775] bg-white text-[#1f1f1f]',
    mark: (
      <g fill="none" strokeWidth="3.8">
        <path stroke="#ea4335" d="M15.4 4.1A8 8 0 0 0 2.8 6.5" />
        <path stroke="#fbbc05" d="M2.8 6.5a8 8 0 0 0 0 7" />
        <path stroke="#34a853" d="M2.8 13.5a8 8 0 0 0 12.6 2.4" />
        <path stroke="#4285f4" d="M15.4 15.9A8 8 0 0 0 18 10h-8" />
      </g>
    ),
  },
};

export function ProviderMark({ provider }: { provider: IdentityProviderName }): ReactElement {
  const { colours, mark } = brands[provider];
  return (
    <span className={clsx('flex size-10 shrink-0 items-center justify-center rounded-pill border', colours)}>
      <svg aria-hidden viewBox="0 0 20 20" className="size-4.5">
        {mark}
      </svg>
    </span>
  );
}

/** Links, because the content security policy lets no form lead off the site. */
export function ProviderButtons(): ReactElement | null {
  const { t } = useTranslation('accounts');
  const { search } = useLocation();
  const { signInProviders } = useSite();
  if (signInProviders.length === 0) return null;
  return (
    <div className="mb-6 grid gap-2 border-b pb-6">
      {signInProviders.map((provider) => (
        <a
          key={provider}
          href={`/auth/${provider}${search}`}
          rel="nofollow"
          className={clsx(
            'flex min-h-control-lg items-center justify-center gap-2.5 rounded-[12px] border px-6 text-base font-semibold',
            brands[provider].colours,
          )}
        >
          <svg aria-hidden viewBox="0 0 20 20" className="size-4.5 shrink-0">
            {brands[provider].mark}
          </svg>
          {t(`providers.continue.${provider}`)}
        </a>
      ))}
    </div>
  );
}
