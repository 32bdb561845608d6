import { MessageCircle } from 'lucide-react';
import type { ReactElement } from 'react';
import { Faces } from '#app/features/chat/faces.tsx';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { Link } from '#app/ui/link.tsx';
import { NextPageLink } from '#app/ui/next-page-link.tsx';

export function ChatChoices({ chats }: { chats: Outputs['chat']['list'] }): ReactElement {
  const { t } = useTranslation('aiEpisodes');
  if (chats.items.length === 0)
    return (
      <EmptyState icon={MessageCircle} title={t('chat.noChats')}>
        <ButtonLink to="/characters" variant="red">
          {t('chat.findCharacter')}
        </ButtonLink>
      </EmptyState>
    );
  return (
    <>
      <ul aria-label={t('chat.which')}>
        {chats.items.map(({ id, name, faces, preview }) => (
          <li key={id}>
            <Link to={`?chat=${id}`} className="flex items-center gap-3 rounded-control p-3 hover:bg-fill">
              <Faces faces={faces} />
              <span className="min-w-0">
                <span className="block truncate type-label">{name}</span>
                <span className="block truncate type-small text-text-3">{preview}</span>
              </span>
            </Link>
          </li>
        ))}
      </ul>
      <NextPageLink cursor={chats.nextCursor} />
    </>
  );
}
