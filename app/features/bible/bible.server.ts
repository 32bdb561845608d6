import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { paymentOf } from '#app/features/billing/wallet/payment.server.ts';
import { field, optionalField, requestOf } from '#app/lib/action.server.ts';
import { freshen } from '#app/lib/drafts/drafts.server.ts';
import { entryKinds } from '#domain/bible/entries.ts';
import type { BibleData, View } from './view.ts';

export function viewOf(request: Request): View {
  const search = new URL(request.url).searchParams;
  return {
    episode: optionalField(search, 'episode'),
    kind: entryKinds.find((kind) => kind === search.get('kind')) ?? 'character',
    name: optionalField(search, 'name'),
    page: Number(search.get('page')) || undefined,
    edit: optionalField(search, 'edit'),
  };
}

export async function readBible({
  request,
  params: { novelId = '' },
  context: { api },
}: LoaderFunctionArgs): Promise<BibleData> {
  const view = viewOf(request);
  const { episode: episodeId, kind, name, page } = view;
  const [status, list] = await Promise.all([
    api.bible.status({ novelId, episodeId }),
    api.bible.browse({ novelId, episodeId, kind, name, page }),
  ]);
  return { view, status, list };
}

/** Returns what to tell the user, if the page itself will not show it. */
export async function changeBible(args: ActionFunctionArgs, form: FormData): Promise<string | undefined> {
  const {
    request,
    params: { novelId = '' },
    context,
  } = args;
  const { api, t } = context;
  const { episode: episodeId = '', kind, edit: id = '' } = viewOf(request);
  const intent = field(form, 'intent');
  if (intent === 'check' || intent === 'backfill') {
    const { generationId } = await (intent === 'check'
      ? api.bible.check({ episodeId, ...paymentOf(form) })
      : api.bible.backfill({ novelId, ...paymentOf(form) }));
    // With no script to hear of the end, the answer is the page with the result.
    if (!form.has('live')) await api.generations.get({ id: generationId, waitSeconds: 50 });
    return undefined;
  }
  if (intent === 'dismiss') return api.generations.dismiss({ id: field(form, 'id') }).then(() => undefined);
  if (intent === 'update') return api.bible.update({ episodeId }).then(() => t('bible:update.done'));

  if (intent === 'edit') {
    const stored = (await readBible(args)).list.subjects
      .flatMap(({ entries }) => entries)
      .find((entry) => entry.id === id);
    freshen(context, form, stored ? { name: stored.name, text: stored.text } : {});
  }
  const content = {
    name: field(form, 'name'),
    text: field(form, 'text'),
    resolves: form.has('resolves'),
    isSecret: form.has('isSecret'),
  };
  if (intent === 'edit') await api.bible.edit({ ...content, id });
  else await api.bible.add({ ...content, kind, episodeId: field(form, 'episodeId'), ...requestOf(form) });
  return t('bible:entry.saved');
}
