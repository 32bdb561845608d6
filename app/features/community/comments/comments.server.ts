import { json, redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { choiceOf, idParam } from '#app/features/novels/reading/params.server.ts';
import { quickly } from '#app/features/novels/reading/quickly.server.ts';
import { act, cursorOf, field, load, optionalField, requestOf } from '#app/lib/action.server.ts';
import type { Inputs, Outputs } from '#app/lib/api.ts';
import { freshen } from '#app/lib/drafts/drafts.server.ts';
import { changeAudience } from '../audience/audience.server.ts';

function subjectOf({
  request,
  params,
}: LoaderFunctionArgs): Pick<
  Inputs['comments']['list'],
  'characterId' | 'novelId' | 'episodeId' | 'blockId'
> {
  if (params.characterId) return { characterId: params.characterId };
  return {
    novelId: idParam(params.novelId),
    episodeId: params.episodeId && idParam(params.episodeId),
    blockId: optionalField(new URL(request.url).searchParams, 'p'),
  };
}

function listComments(args: LoaderFunctionArgs): Promise<Outputs['comments']['list']> {
  const search = new URL(args.request.url).searchParams;
  return args.context.api.comments.list({
    ...subjectOf(args),
    sort: choiceOf(search, 'sort', ['newest', 'best']),
    threadId: optionalField(search, 'thread'),
    ...cursorOf(args.request),
  });
}

/** The loader for the comments on a character, a novel or an episode. */
export function loadComments(args: LoaderFunctionArgs): Promise<Outputs['comments']['list']> {
  return load(args.request, () => listComments(args));
}

export function changeComments(args: ActionFunctionArgs): Promise<Response> {
  const { request } = args;
  const { comments } = args.context.api;
  const back = new URL(request.url);
  back.searchParams.delete('open');
  return act(request, async (form) => {
    const change = changeAudience(args, form);
    if (change) return quickly(request, form, change);
    const [intent, commentId = ''] = field(form, 'form').split('_');
    if (intent === 'like')
      return quickly(
        request,
        form,
        comments.like({ commentId, liked: field(form, 'on') === 'true' }),
        `c-${commentId}`,
      );
    if (intent === 'pin' || intent === 'unpin')
      return quickly(request, form, comments.pin({ commentId, pinned: intent === 'pin' }));
    if (intent === 'delete') return quickly(request, form, comments.delete({ commentId }));

    if (intent === 'edit') {
      const { items } = await listComments(args);
      const stored = items.flatMap((item) => [item, ...item.replies]).find(({ id }) => id === commentId);
      freshen(args.context, form, stored ? { content: stored.content } : {});
    }
    const body = { content: field(form, 'content'), hasSpoiler: form.has('hasSpoiler') };
    if (intent === 'edit') await comments.edit({ commentId, ...body });
    else
      await comments.post({
        ...subjectOf(args),
        ...body,
        parentId: commentId || undefined,
        ...requestOf(form),
      });
    return form.has('live') ? json({}) : redirect(back.pathname + back.search, 303);
  });
}
