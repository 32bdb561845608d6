import {
  redirect,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type TypedResponse,
} from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { ChevronLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { GroupForm } from '#app/features/chat/groups/group-form.tsx';
import { chosenIn } from '#app/features/chat/groups/member-field.ts';
import { NovelLobby } from '#app/features/chat/groups/novel-lobby.tsx';
import { SourceNovel } from '#app/features/chat/source-novel.tsx';
import { act, field, load, optionalField, type Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { IconLink } from '#app/ui/icon-link.tsx';
import { groupLimits } from '#domain/chat/limits.ts';
import type { GroupMode } from '#domain/chat/vocabulary.ts';

export const handle: RouteHandle = { i18n: ['groups', 'wallet'], layout: 'full' };
export const meta = pageMeta('groups', (t) => t('title'));

type Groups = Outputs['groups'];
type Page = { lobby: Groups['novelLobby'] } | { candidates: Groups['candidates']; last: Groups['lastNovel'] };

export function loader({ request, context: { api } }: LoaderFunctionArgs): Promise<Page> {
  const search = new URL(request.url).searchParams;
  const [novelId, episode] = [field(search, 'novel'), field(search, 'episode')];
  return load(request, async () => {
    if (novelId && episode)
      return { lobby: await api.groups.novelLobby({ novelId, episode: Number(episode) }) };
    return {
      candidates: await api.groups.candidates({ query: field(search, 'q'), chosen: chosenIn(search.keys()) }),
      last: await api.groups.lastNovel(),
    };
  });
}

export function action({
  request,
  context: { api, t },
}: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return act(request, async (form) => {
    const session = {
      characterIds: chosenIn(form.keys()),
      mode: optionalField(form, 'mode') as GroupMode | undefined,
      forceNew: form.has('forceNew'),
    };
    const { id, reused, charged } = form.has('episodeId')
      ? {
          ...(await api.groups.enterNovel({ ...session, episodeId: field(form, 'episodeId') })),
          charged: false,
        }
      : await api.groups.create({
          ...session,
          title: field(form, 'title'),
          quote: optionalField(form, 'quote'),
        });
    const path = `/chat/group/${id}`;
    if (reused) return redirectWithFlash(path, t('groups:create.reused'), 'info');
    return charged ? redirectWithFlash(path, t('chat:start.paid')) : redirect(path, 303);
  });
}

export default function NewGroup(): ReactElement {
  const { t } = useTranslation(['groups', 'chat']);
  const page = useLoaderData<typeof loader>();
  return (
    <div className="relative min-w-0 flex-1 scroll-pb-24 overflow-y-auto">
      <div className="mx-auto max-w-3xl px-gutter pt-3 md:pt-8">
        <IconLink to="/chat" icon={ChevronLeft} label={t('chat:back')} className="-ml-3 md:hidden" />
        {'lobby' in page ? (
          <>
            <h1 className="type-h1">
              {t('novel.place', { title: page.lobby.novelTitle, label: page.lobby.episodeLabel })}
            </h1>
            <p className="mt-1 mb-6 text-text-3">
              {t('novel.description', { label: page.lobby.episodeLabel })}
            </p>
            <NovelLobby lobby={page.lobby} />
          </>
        ) : (
          <>
            <h1 className="type-h1">{t('create.heading')}</h1>
            <p className="mt-1 mb-6 text-text-3">{t('create.description', groupLimits.members)}</p>
            {page.last && (
              <div className="mb-6">
                <SourceNovel to={`/chat/group/${page.last.groupId}`}>
                  {t('novel.resume', { title: page.last.novelTitle, label: page.last.episodeLabel })}
                </SourceNovel>
              </div>
            )}
            <GroupForm {...page.candidates} />
          </>
        )}
      </div>
    </div>
  );
}
