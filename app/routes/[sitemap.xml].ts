import type { LoaderFunctionArgs } from '@remix-run/node';
import { load } from '#app/lib/action.server.ts';
import { authorPath, novelPath } from '#domain/novels/reading/paths.ts';

export function loader({ request, context: { api, origin } }: LoaderFunctionArgs): Promise<Response> {
  return load(request, async () => {
    const novels = await api.reading.sitemap();
    const creators = new Set([
      ...novels.flatMap(({ author }) => author ?? []),
      ...(await api.audience.sitemap()),
    ]);
    const entry = (path: string, changed?: string | null): string => {
      const address = origin.replace(/[&<>]/g, encodeURIComponent) + path;
      return `<url><loc>${address}</loc>${changed ? `<lastmod>${changed}</lastmod>` : ''}</url>`;
    };
    const lines = [
      '<?xml version="1.0" encoding="UTF-8"?>',
      '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
      ...['/', '/novels', '/characters'].map((path) => entry(path)),
      ...novels.map((novel) => entry(novelPath(novel.id), novel.lastPublishedAt)),
      ...[...creators].map((username) => entry(authorPath(username))),
      '</urlset>',
    ];
    return new Response(lines.join('\n'), { headers: { 'Content-Type': 'application/xml; charset=utf-8' } });
  });
}
