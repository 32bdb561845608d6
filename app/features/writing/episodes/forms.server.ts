import type { AppLoadContext } from '@remix-run/node';
import { paymentOf } from '#app/features/billing/wallet/payment.server.ts';
import { field, numberField, optionalField } from '#app/lib/action.server.ts';
import type { Inputs } from '#app/lib/api.ts';
import { castField, type Player } from './cast-picker.tsx';
import type { EpisodeOrder } from './episode-fields.tsx';

export async function playersOf(api: AppLoadContext['api'], novelId: string): Promise<Player[]> {
  const { members } = await api.cast.get({ novelId });
  return members
    .filter(({ isOnStage }) => isOnStage)
    .map(({ id, name, portrait }) => ({ id, name, portrait }));
}

export function chosenCast(form: FormData): string[] {
  return [...form.keys()]
    .filter((name) => name.startsWith(castField))
    .map((name) => name.slice(castField.length));
}

/** What every form for an AI episode has. */
export function episodeWishOf(form: FormData): Omit<Inputs['aiEpisodes']['start'], 'novelId'> {
  return {
    ...paymentOf(form),
    direction: field(form, 'direction'),
    style: field(form, 'style'),
    length: numberField(form, 'length'),
  };
}

/** The failed order that the address asks to try again, and why it failed. It needs a new draft if its own is gone. */
export async function retried(
  api: AppLoadContext['api'],
  request: Request,
): Promise<Partial<EpisodeOrder> | undefined> {
  const id = optionalField(new URL(request.url).searchParams, 'retry');
  if (!id) return undefined;
  const { order, isDraftGone, failure } = await api.aiEpisodes.get({ id });
  return { ...order, episodeId: isDraftGone ? undefined : order.episodeId, failure: failure?.message };
}
