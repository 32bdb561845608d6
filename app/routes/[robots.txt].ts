import type { LoaderFunctionArgs } from '@remix-run/node';

const closed = [
  '/admin',
  '/api/',
  '/author/',
  '/characters/*/comments',
  '/chat',
  '/my-',
  '/search',
  '/settings',
  '/novels/*/buy',
  '/novels/*/comments',
];

export function loader({ context }: LoaderFunctionArgs): Response {
  const lines = [
    'User-agent: *',
    ...closed.map((path) => `Disallow: ${path}`),
    `Sitemap: ${context.origin}/sitemap.xml`,
  ];
  return new Response(`${lines.join('\n')}\n`, { headers: { 'Content-Type': 'text/plain; charset=utf-8' } });
}
