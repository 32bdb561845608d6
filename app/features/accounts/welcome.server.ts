import type { AppLoadContext } from '@remix-run/node';
import { giftsText } from '#app/features/rewards/toasts.server.ts';
import type { Outputs } from '#app/lib/api.ts';

/** Greets a new member, and names what they were really given. */
export function welcomeMessage(
  context: AppLoadContext,
  { viewer, reward }: Outputs['accounts']['signUp'],
): string {
  const name = viewer.displayName;
  if (reward.length === 0) return context.t('accounts:signup.done', { name });
  return context.t('accounts:signup.doneWithGifts', { name, gifts: giftsText(context, reward) });
}
