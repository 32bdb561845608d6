import type { LoaderFunctionArgs } from '@remix-run/node';
import { failureOf, load, optionalField } from '#app/lib/action.server.ts';
import type { Inputs } from '#app/lib/api.ts';
import { streamDownload } from '#app/lib/download.server.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';

type Filter = NonNullable<Inputs['settlements']['workbook']>;

/** What is no choice is left for the procedure to refuse. */
export function filterOf(request: Request): Filter {
  const search = new URL(request.url).searchParams;
  const names = ['novelId', 'status', 'from', 'to', 'month'];
  return Object.fromEntries(names.map((name) => [name, optionalField(search, name)]));
}

/** A failure that is not about rights is told on the page that the link was on. */
export function sendWorkbook(
  args: LoaderFunctionArgs,
  page: string,
  make: (filter: Filter) => Promise<Parameters<typeof streamDownload>[1]>,
): Promise<Response> {
  return load(args.request, async () => {
    try {
      return streamDownload(args, await make(filterOf(args.request)));
    } catch (error) {
      const { status, message } = failureOf(error);
      if (status === 401 || status === 403) throw error;
      return redirectWithFlash(page, message, 'error');
    }
  });
}
