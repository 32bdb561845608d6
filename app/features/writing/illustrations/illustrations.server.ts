import type { AppLoadContext } from '@remix-run/node';
import { paymentOf } from '#app/features/billing/wallet/payment.server.ts';
import { field } from '#app/lib/action.server.ts';
import type { Inputs } from '#app/lib/api.ts';
import type { IllustrationUse } from '#domain/novels/ai-writing.ts';
import { chosenCast, playersOf } from '../episodes/forms.server.ts';
import type { IllustrationFormData } from './illustration-form.tsx';

interface Place {
  novelId: string;
  use: IllustrationUse;
}

/** After a failure, the form comes back as it was sent. */
export async function loadForm(
  api: AppLoadContext['api'],
  { novelId, use }: Place,
  episodeId?: string,
): Promise<IllustrationFormData> {
  const [players, references, quote, { unfinished }] = await Promise.all([
    playersOf(api, novelId),
    api.illustrations.references({ novelId }),
    api.illustrations.quote(),
    api.illustrations.gallery({ novelId, use }),
  ]);
  const usual = { characterIds: players.slice(0, 1).map(({ id }) => id), episodeId };
  const initial = unfinished?.failure ? { ...unfinished.input, ...(episodeId && { episodeId }) } : usual;
  return { novelId, players, references, initial, quote };
}

export function orderOf(form: FormData, place: Place): Inputs['illustrations']['draw'] {
  return {
    ...place,
    ...paymentOf(form),
    characterIds: chosenCast(form),
    episodeId: field(form, 'episodeId'),
    wish: field(form, 'wish'),
  };
}
