import type { LoaderFunctionArgs } from '@remix-run/node';
import { field, load } from '#app/lib/action.server.ts';
import type { Inputs } from '#app/lib/api.ts';

export async function loader({ request, context, params }: LoaderFunctionArgs): Promise<Response> {
  const format = field(new URL(request.url).searchParams, 'format') as Inputs['cards']['export']['format'];
  const { name, type, content } = await load(request, () =>
    context.api.cards.export({ id: params.characterId ?? '', format }),
  );
  const encoded = encodeURIComponent(name).replace(/['()]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return new Response(Buffer.from(content, 'base64'), {
    headers: {
      'Content-Type': type,
      'Content-Disposition': `attachment; filename*=UTF-8''${encoded}`,
      'Cache-Control': 'no-store',
    },
  });
}
