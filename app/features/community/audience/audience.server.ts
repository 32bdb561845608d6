import { json, type ActionFunctionArgs } from '@remix-run/node';
import { quickly } from '#app/features/novels/reading/quickly.server.ts';
import { act, field } from '#app/lib/action.server.ts';
import type { Inputs } from '#app/lib/api.ts';

/** Starts what one of the audience's forms asks for. Undefined when the form is some other one. */
export function changeAudience(
  { context: { api } }: ActionFunctionArgs,
  form: FormData,
): Promise<void> | undefined {
  const [id, on] = [field(form, 'id'), field(form, 'on') === 'true'];
  switch (field(form, 'intent')) {
    case 'like':
      return api.audience.like({ characterId: id, liked: on });
    case 'favourite':
      return api.characters.setFavourites(on ? { add: [id] } : { remove: [id] });
    case 'follow':
      return api.audience.follow({ memberId: id, following: on });
    case 'mute':
      return api.audience.mute({
        memberId: id,
        level: field(form, 'level') as Inputs['audience']['mute']['level'],
      });
    default:
      return undefined;
  }
}

export function audienceAction(args: ActionFunctionArgs): Promise<Response> {
  return act(args.request, (form) => {
    const change = changeAudience(args, form);
    if (!change) throw json({ message: args.context.t('server:errors.badRequest') }, { status: 400 });
    return quickly(args.request, form, change);
  });
}
