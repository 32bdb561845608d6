import type { LoadContext } from '#server/http/pages.ts';

declare module '@remix-run/node' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- this merges into Remix's own interface
  interface AppLoadContext extends LoadContext {}
}
