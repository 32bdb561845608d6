import type { LoaderFunctionArgs } from '@remix-run/node';
import { load } from '#app/lib/action.server.ts';

const contentTypes = { txt: 'text/plain', json: 'application/json' };

export async function loader({
  request,
  context,
  params: { chatId = '' },
}: LoaderFunctionArgs): Promise<Response> {
  const format = new URL(request.url).searchParams.get('format') === 'json' ? 'json' : 'txt';
  const { fileName, content } = await load(request, () => context.api.chat.export({ chatId, format }));
  const encoded = encodeURIComponent(fileName).replace(
    /['()]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return new Response(content, {
    headers: {
      'Content-Type': `${contentTypes[format]}; charset=utf-8`,
      'Content-Disposition': `attachment; filename="chat.${format}"; filename*=UTF-8''${encoded}`,
      'Cache-Control': 'private, no-store',
    },
  });
}
