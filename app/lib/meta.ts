import type { MetaArgs, MetaDescriptor, MetaFunction } from '@remix-run/react';
import type { TFunction } from 'i18next';
import { getI18n } from 'react-i18next';
import type { Namespace } from '#app/locales/resources.ts';
import { describeError } from './describe-error.ts';
import type { RootData } from '#app/root.tsx';

type Page = string | undefined | { title?: string; description?: string };

/**
 * A route's `meta`, in the reader's language. `describe` gives the page's title, or its title and description:
 *
 *     export const meta = pageMeta('wallet', (t) => t('title'));
 *     export const meta = pageMeta<'chat', typeof loader>('chat', (t, data) => data?.name);
 */
export function pageMeta<Name extends Namespace, Loader = unknown>(
  namespace: Name,
  describe: (t: TFunction<Name>, data: MetaArgs<Loader>['data']) => Page,
): MetaFunction<Loader> {
  return ({ data, matches, error }): MetaDescriptor[] => {
    const i18n = getI18n();
    const locale = (matches[0]?.data as RootData | undefined)?.locale;
    if (!locale) return [];
    const common = i18n.getFixedT(locale, 'common');
    const page = error
      ? common(`errorPage.${describeError(error).kind}.title`)
      : describe(i18n.getFixedT(locale, namespace) as TFunction<Name>, data);
    const { title, description = common('brand.tagline') } =
      typeof page === 'object' ? page : { title: page };
    const brand = common('brand.name');
    return [
      { title: title ? `${title} · ${brand}` : `${brand} · ${common('brand.tagline')}` },
      { name: 'description', content: description },
    ];
  };
}
