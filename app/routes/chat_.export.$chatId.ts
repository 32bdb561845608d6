import type { LoaderFunctionArgs } from '@remix-run/node';
import { load } from '#app/lib/action.server.ts';
import { exportFormats } from '#domain/chat/vocabulary.ts';

const contentTypes = { txt: 'text/plain', json: 'application/json', jsonl: 'application/jsonl' };

export async function loader({
  request,
  context,
  params: { chatId = '' },
}: LoaderFunctionArgs): Promise<Response> {
  const asked = new URL(request.url).searchParams.get('format');
  const format = exportFormats.find((known) => known === asked) ?? 'txt';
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
