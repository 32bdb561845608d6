import type { MetaArgs, MetaDescriptor, MetaFunction } from '@remix-run/react';
import type { Namespace } from '#app/locales/resources.ts';
import { describeError } from './describe-error.ts';
import type { RootData } from '#app/root.tsx';
import { textsIn, type Translate } from './texts.ts';

/** `image` is a path on this site, shown where a link to the page is shared. */
type Page =
  string | undefined | { title?: string; description?: string; image?: string | null; isUnlisted?: boolean };

/**
 * A route's `meta`, in the reader's language. `describe` gives the page's title, or its title and description:
 *
 *     export const meta = pageMeta('wallet', (t) => t('title'));
 *     export const meta = pageMeta<'chat', typeof loader>('chat', (t, data) => data?.name);
 */
export function pageMeta<Name extends Namespace, Loader = unknown>(
  namespace: Name,
  describe: (t: Translate<Name>, data: MetaArgs<Loader>['data']) => Page,
): MetaFunction<Loader> {
  return ({ data, matches, error, location }): MetaDescriptor[] => {
    const root = matches[0]?.data as RootData | undefined;
    if (!root) return [];
    const { locale, site } = root;
    const common = textsIn(locale, 'common').t;
    const page = error
      ? common(`errorPage.${describeError(error).kind}.title`)
      : describe(textsIn(locale, namespace).t, data);
    const details = typeof page === 'object' ? page : { title: page };
    const { title, image, isUnlisted } = details;
    const description = details.description || common('brand.tagline');
    const brand = common('brand.name');
    return [
      { title: title ? `${title} · ${brand}` : `${brand} · ${common('brand.tagline')}` },
      { name: 'description', content: description },
      { property: 'og:site_name', content: brand },
      { property: 'og:type', content: 'website' },
      { property: 'og:title', content: title ?? brand },
      { property: 'og:description', content: description },
      { property: 'og:url', content: site.origin + location.pathname },
      ...(isUnlisted ? [{ name: 'robots', content: 'noindex' }] : []),
      ...(image ? [{ property: 'og:image', content: site.origin + image }] : []),
    ];
  };
}
