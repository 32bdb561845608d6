import type { LoaderFunctionArgs } from '@remix-run/node';
import { numberParam } from '#app/features/novels/studio/forms.server.ts';
import { novelPath } from '#app/features/novels/studio/paths.ts';
import { failureOf, field, optionalField } from '#app/lib/action.server.ts';
import type { Inputs } from '#app/lib/api.ts';
import { download } from '#app/lib/download.server.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';

export function loader({
  request,
  params: { novelId = '' },
  context,
}: LoaderFunctionArgs): Promise<Response> {
  const search = new URL(request.url).searchParams;
  const input = {
    novelId,
    format: field(search, 'format'),
    scope: optionalField(search, 'scope'),
    from: numberParam(search, 'from'),
    to: numberParam(search, 'to'),
  } as Inputs['studio']['manuscripts']['export'];
  return context.api.studio.manuscripts
    .export(input)
    .then(download, (error: unknown) =>
      redirectWithFlash(
        `${novelPath(encodeURIComponent(novelId))}/export`,
        failureOf(error).message,
        'error',
      ),
    );
}
