import type { LoaderFunctionArgs } from '@remix-run/node';
import { Outlet, useLoaderData, useLocation } from '@remix-run/react';
import { clsx } from 'clsx';
import { MessageCircle, SquarePen } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ChatRow } from '#app/features/chat/chat-row.tsx';
import { load, optionalField } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { IconLink } from '#app/ui/icon-link.tsx';
import { guideAlias } from '#domain/characters/vocabulary.ts';

export const handle: RouteHandle = { i18n: ['chat'] };
export const meta = pageMeta('chat', (t) => t('title'));

export function loader({ request, context }: LoaderFunctionArgs): Promise<Outputs['chat']['list']> {
  const cursor = optionalField(new URL(request.url).searchParams, 'chats');
  return load(request, () => context.api.chat.list({ cursor }));
}

/** The list alone at /chat, and beside the open chat on wide screens. */
export default function Chats(): ReactElement {
  const { t } = useTranslation('chat');
  const { items, nextCursor } = useLoaderData<typeof loader>();
  const isOpen = /^\/chat\/./.test(useLocation().pathname);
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
          <Heading id="chats" className="type-h2">
            {t('title')}
          </Heading>
          <IconLink to="/characters" icon={SquarePen} label={t('list.new')} />
        </div>
        {items.map((chat) => (
          <ChatRow key={chat.id} chat={chat} />
        ))}
        {nextCursor && (
          <ButtonLink to={`?chats=${nextCursor}`} variant="quiet" className="w-full">
            {t('list.more')}
          </ButtonLink>
        )}
        {items.length === 0 && !isOpen && (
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
