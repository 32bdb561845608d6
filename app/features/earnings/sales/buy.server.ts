import { redirect, type ActionFunctionArgs } from '@remix-run/node';
import { paymentOf } from '#app/features/billing/wallet/payment.server.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import { loginRedirect } from '#app/lib/session.server.ts';
import { episodePath } from '#domain/novels/reading/paths.ts';

/** Buys the form's episodes, and opens the first of them. */
export async function buyAndRead(
  { request, context: { api, t, signedIn } }: ActionFunctionArgs,
  novelId: string,
  form: FormData,
): Promise<Response> {
  if (!signedIn) return loginRedirect(request);
  const episodeIds = form.getAll('episodeId').filter((value) => typeof value === 'string');
  const { boughtIds } = await api.sales.buy({ novelId, episodeIds, ...paymentOf(form) });
  const message =
    boughtIds.length > 0 ? t('sales:bought', { count: boughtIds.length }) : t('sales:alreadyYours');
  return redirectWithFlash(episodePath(novelId, episodeIds[0] ?? ''), message);
}

export async function readWithPass(
  { request, context: { api, signedIn } }: ActionFunctionArgs,
  novelId: string,
  episodeId: string,
): Promise<Response> {
  if (!signedIn) return loginRedirect(request);
  await api.sales.usePass({ episodeId });
  return redirect(episodePath(novelId, episodeId), 303);
}
