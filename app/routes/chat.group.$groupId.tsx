import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { v4 as newId } from 'uuid';
import { Narrated } from '#app/features/characters/narrated.tsx';
import { ChatRoom } from '#app/features/chat/chat-room.tsx';
import { Faces } from '#app/features/chat/faces.tsx';
import { GroupPanel, type Group } from '#app/features/chat/groups/group-panel.tsx';
import { PanelStrip } from '#app/features/chat/panel-section.tsx';
import { RoomHeader } from '#app/features/chat/room-header.tsx';
import { actInRoom, backToRoom, positiveNumber } from '#app/features/chat/room.server.ts';
import { act, field, load, type Rejection } from '#app/lib/action.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Notice } from '#app/ui/notice.tsx';
import type { GroupMode } from '#domain/chat/vocabulary.ts';

export { ErrorBoundary } from './chat.$characterId.tsx';

export const handle: RouteHandle = {
  i18n: ['chat', 'groups', 'memory', 'meters', 'safety', 'wallet'],
  layout: 'full',
};
export const meta = pageMeta<'groups', typeof loader>('groups', (_t, data) => data?.group.title);

export function loader({
  request,
  context,
  params: { groupId = '' },
}: LoaderFunctionArgs): Promise<{ group: Group; requestId: string }> {
  const from = positiveNumber(new URL(request.url).searchParams, 'from');
  return load(request, async () => ({
    group: await context.api.groups.open({ groupId, from }),
    requestId: newId(),
  }));
}

export function action(args: ActionFunctionArgs): Promise<TypedResponse<Rejection> | null> {
  const { request, context, params } = args;
  const { groups } = context.api;
  const { groupId = '' } = params;
  return act(request, async (form) => {
    switch (field(form, 'intent')) {
      case 'mode':
        await groups.setMode({ groupId, mode: field(form, 'mode') as GroupMode });
        return backToRoom(request, form);
      case 'presence':
        await groups.setPresence({
          groupId,
          characterId: field(form, 'characterId'),
          present: field(form, 'present') === 'true',
        });
        return backToRoom(request, form);
      default:
        return actInRoom(args, form, {
          send: (turn) => groups.send({ ...turn, groupId, replyToSeq: positiveNumber(form, 'replyToSeq') }),
          again: (turn) => groups.regenerate({ ...turn, groupId }),
          latest: () => groups.open({ groupId }),
        });
    }
  });
}

export default function GroupChat(): ReactElement {
  const { t } = useTranslation('groups');
  const { group, requestId } = useLoaderData<typeof loader>();
  const { id, title: name, members: cast, mode, story, messages, source, play } = group;
  const present = cast.filter(({ state }) => state === 'present');
  const canTalk = present.length > 0 && !source?.closed;
  const label = source?.place?.episodeLabel;
  const company = t('present', { count: present.length });
  return (
    <ChatRoom
      key={id}
      room={{
        ...group,
        name,
        chatId: id,
        draftId: id,
        cast,
        canTalk,
        requestId,
        path: `/chat/group/${id}`,
        isGroup: true,
        hasBegun: true,
        showsEmotion: mode === 'advanced',
      }}
      header={
        <RoomHeader
          face={<Faces faces={cast} />}
          subtitle={label ? `${t('novel.upTo', { label })} · ${company}` : company}
        />
      }
      panel={<GroupPanel group={group} />}
      strip={
        <PanelStrip>
          <p className="min-w-0 flex-1 truncate text-sm text-text-2">
            <b className="mr-2 text-text">{story?.currentStage ?? t(`modes.${mode}.name`)}</b>
            {story?.stageDescription ?? present.map((member) => member.name).join(', ')}
          </p>
        </PanelStrip>
      }
      opening={
        play ? (
          <section aria-label={t('novel.scene')} className="grid gap-4 rounded-card bg-fill p-5">
            <p className="type-chat break-keep whitespace-pre-wrap">
              <Narrated text={play.scene} />
            </p>
            <p className="border-t pt-4 type-label break-keep empty:hidden">{play.role}</p>
          </section>
        ) : (
          messages.length === 0 &&
          canTalk && (
            <p className="py-10 text-center text-text-2">
              {label ? t('novel.opening', { label }) : t('opening')}
            </p>
          )
        )
      }
      closed={
        <div className="mx-auto grid w-full max-w-md gap-2 p-4">
          <Notice tone="grey">{source?.closed ?? t('errors.nobodyHere')}</Notice>
          <ButtonLink to={source?.url ?? '/chat/group'}>
            {t(source?.url ? 'novel.toEpisode' : 'create.another')}
          </ButtonLink>
        </div>
      }
    />
  );
}
