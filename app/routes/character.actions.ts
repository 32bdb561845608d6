import { json, type LoaderFunctionArgs } from '@remix-run/node';
import { failureOf, field } from '#app/lib/action.server.ts';

export { characterAction as action } from '#app/features/characters/actions/action.server.ts';

/** Feeds the editors that open on other pages. A failure is returned, so that it cannot replace that page. */
export async function loader({ request, context: { api } }: LoaderFunctionArgs): Promise<Response> {
  try {
    return json({
      workshop: await api.characters.workshop({ id: field(new URL(request.url).searchParams, 'id') }),
    });
  } catch (error) {
    const failure = failureOf(error);
    return json({ failure }, { status: failure.status });
  }
}
