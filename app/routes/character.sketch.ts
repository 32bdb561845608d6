import type { LoaderFunctionArgs } from '@remix-run/node';
import { load } from '#app/lib/action.server.ts';
import type { Inputs } from '#app/lib/api.ts';

export async function loader({ request, context }: LoaderFunctionArgs): Promise<Response> {
  const input = Object.fromEntries(new URL(request.url).searchParams) as Inputs['characters']['sketch'];
  const sketch = await load(request, () => context.api.characters.sketch(input));
  return new Response(Buffer.from(sketch, 'base64'), {
    headers: { 'Content-Type': 'image/webp', 'Cache-Control': 'public, max-age=86400' },
  });
}
