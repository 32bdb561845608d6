import {
  redirect,
  type ActionFunctionArgs,
  type AppLoadContext,
  type LoaderFunctionArgs,
  type TypedResponse,
} from '@remix-run/node';
import { paymentOf } from '#app/features/billing/wallet/payment.server.ts';
import { cursorOf, field, load, optionalField } from '#app/lib/action.server.ts';
import { freshen } from '#app/lib/drafts/drafts.server.ts';
import { redirectWithUndo } from '#app/lib/flash.server.ts';
import type { Fields } from '#domain/base/drafts.ts';
import type { CastData } from './types.ts';

export function loadCast({ request, params, context: { api } }: LoaderFunctionArgs): Promise<CastData> {
  const { cursor } = cursorOf(request);
  return load(request, async () => ({
    cast: await api.cast.get({ novelId: params.novelId ?? '' }),
    candidates: await api.characters
      .mine({ filter: 'active', cursor })
      .then((page) => ({ ...page, items: page.items.filter(({ isStory }) => !isStory) })),
    slots: await api.characters.slots(),
    keepQuote: await api.characters.creationQuote(),
  }));
}

function pairOf(key: string): { fromId: string; toId: string } {
  const [fromId = '', toId = ''] = key.split('_');
  return { fromId, toId };
}

function change(api: AppLoadContext['api'], novelId: string, form: FormData): Promise<unknown> {
  const text = (name: string): string => field(form, name);
  const member = { novelId, characterId: text('id') };
  switch (text('intent')) {
    case 'remove':
      return api.cast.remove(member);
    case 'toFront':
      return api.cast.moveToFront(member);
    case 'keep':
      return api.characters.keep({
        id: text('id'),
        whenFull: optionalField(form, 'whenFull'),
        ...paymentOf(form),
      });
    case 'approve':
      return api.cast.approve({
        ...member,
        ...{ name: text('name'), description: text('description') },
        ...{ personality: text('personality'), speech: text('speech'), isOpen: form.has('isOpen') },
      });
    case 'relate':
      return api.cast.relate({
        ...{ novelId, fromId: text('fromId'), toId: text('toId'), isMutual: text('direction') === 'mutual' },
        ...{ label: text('label'), description: text('description') },
        replaces: text('pair') ? pairOf(text('pair')) : undefined,
      });
    default:
      return api.cast.add({
        novelId,
        characterIds: form.getAll('characterIds').filter((id) => typeof id === 'string'),
      });
  }
}

/** The same page, with its dialog closed. */
export function backTo(request: Request): TypedResponse<never> {
  return redirect(new URL(request.url).pathname, 303);
}

/** What the texts that a form edits are by now. */
async function storedFor(api: AppLoadContext['api'], novelId: string, form: FormData): Promise<Fields> {
  if (!form.has('was.description')) return {};
  const { members, relationships } = await api.cast.get({ novelId });
  const tie = relationships.find(({ fromId, toId }) => `${fromId}_${toId}` === field(form, 'pair'));
  if (tie) return { label: tie.label, description: tie.description };
  return { ...members.find(({ id }) => id === field(form, 'id'))?.persona };
}

/** Does what one of the cast's forms asks for, and leads back to its page. */
export async function changeCast(
  { request, params: { novelId = '' }, context }: ActionFunctionArgs,
  form: FormData,
): Promise<TypedResponse<never>> {
  const { api, t } = context;
  freshen(context, form, await storedFor(api, novelId, form));
  if (field(form, 'intent') !== 'unrelate') return change(api, novelId, form).then(() => backTo(request));
  const removed = await api.cast.unrelate({ novelId, ...pairOf(field(form, 'pair')) });
  return redirectWithUndo(new URL(request.url).pathname, t('cast:ties.removed'), removed);
}
