import type { LoaderFunctionArgs } from '@remix-run/node';
import { Outlet, useLoaderData, useLocation, useSearchParams } from '@remix-run/react';
import { clsx } from 'clsx';
import { MessageCircle, SquarePen, Trash2, UsersRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { chatPath, ChatRow } from '#app/features/chat/chat-row.tsx';
import { load, optionalField } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Chip } from '#app/ui/chip.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { IconLink } from '#app/ui/icon-link.tsx';
import { NextPageLink } from '#app/ui/next-page-link.tsx';
import { guideAlias } from '#domain/characters/vocabulary.ts';
import { chatKinds } from '#domain/chat/vocabulary.ts';

export const handle: RouteHandle = { i18n: ['chat'] };
export const meta = pageMeta('chat', (t) => t('title'));

export function loader({ request, context }: LoaderFunctionArgs): Promise<Outputs['chat']['list']> {
  const search = new URL(request.url).searchParams;
  const kind = chatKinds.find((candidate) => candidate === search.get('kind'));
  const archived = search.get('kind') === 'archive';
  return load(request, () =>
    context.api.chat.list({ cursor: optionalField(search, 'chats'), kind, archived }),
  );
}

/** The list alone at /chat, and beside the open chat on wide screens. */
export default function Chats(): ReactElement {
  const { t } = useTranslation('chat');
  const { items, nextCursor } = useLoaderData<typeof loader>();
  const { pathname } = useLocation();
  const kind = useSearchParams()[0].get('kind') ?? '';
  const isOpen = /^\/chat\/./.test(pathname);
  const Heading = isOpen ? 'h2' : 'h1';
  return (
    <div className="flex min-h-0 flex-1">
      <nav
        aria-labelledby="chats"
        className={clsx(
          'p-3',
          isOpen
            ? 'w-75 shrink-0 overflow-y-auto border-r bg-surface max-md:hidden'
            : 'mx-auto w-full max-w-read',
        )}
      >
        <div className="flex items-center justify-between py-2 pl-3">
          <Heading id="chats" className="flex-1 type-h2">
            {t('title')}
          </Heading>
          <IconLink to="/chat/group" icon={UsersRound} label={t('list.newGroup')} />
          <IconLink to="/characters" icon={SquarePen} label={t('list.new')} />
        </div>
        <div className="mb-3 flex flex-wrap gap-1 px-1 *:px-3.5">
          {(['', ...chatKinds, ...(isOpen ? [] : (['archive'] as const))] as const).map((option) => (
            <Chip
              key={option}
              to={option ? `${pathname}?kind=${option}` : pathname}
              selected={option === kind}
            >
              {t(`list.kinds.${option || 'all'}`)}
            </Chip>
          ))}
        </div>
        {items.map((chat) => (
          <div key={chat.id} className="flex items-center">
            <ChatRow chat={chat} className="min-w-0 flex-1" />
            {!isOpen && (
              <IconLink
                to={`${chatPath(chat)}/delete`}
                icon={Trash2}
                label={`${t('delete.action')}: ${chat.name}`}
                className="text-text-3"
              />
            )}
          </div>
        ))}
        <NextPageLink cursor={nextCursor} name="chats" variant="quiet" className="w-full">
          {t('list.more')}
        </NextPageLink>
        {items.length === 0 && kind === 'archive' && (
          <EmptyState icon={MessageCircle} title={t('list.emptyArchive')} />
        )}
        {items.length === 0 && kind !== 'archive' && !isOpen && (
          <EmptyState icon={MessageCircle} title={t('list.empty')} description={t('list.emptyBody')}>
            <ButtonLink to={`/chat/${guideAlias}`} variant="red">
              {t('list.guide')}
            </ButtonLink>
          </EmptyState>
        )}
      </nav>
      <Outlet />
    </div>
  );
}
