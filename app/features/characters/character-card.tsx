import { Link } from '@remix-run/react';
import { MessageCircle } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { Badge } from '#app/ui/badge.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import { imageSource } from '#domain/images.ts';

export type CardData = Outputs['characters']['list']['items'][number];

interface CharacterCardProps {
  character: CardData;
  eager?: boolean;
  /** Controls under the card. */
  children?: ReactNode;
}

export function CharacterCard({ character, eager, children }: CharacterCardProps): ReactElement {
  const { t } = useTranslation(['characters', 'personalities']);
  const format = useFormat();
  const { id, name, age, gender, personality, tagline, locale, isMine } = character;
  return (
    <li className="min-w-0">
      <Link to={`/characters/${id}`} prefetch="intent" className="group block rounded-card">
        <Portrait
          {...imageSource(character.portrait, 320)}
          alt=""
          name={name}
          eager={eager}
          className="transition-shadow group-hover:shadow-2"
        >
          <span className="absolute top-2.5 left-2.5 flex gap-1">
            {!character.isPublic && <Badge tone="white">{t('card.private')}</Badge>}
            {isMine && !character.isActive && <Badge tone="on-art">{t('card.inactive')}</Badge>}
          </span>
        </Portrait>
        <span className="mt-3 flex items-center justify-between gap-2">
          <span lang={locale} className="truncate type-h3">
            {name}
          </span>
          <Badge className="shrink-0">{t(`personalities:${personality}.name`)}</Badge>
        </span>
        {tagline && (
          <span lang={locale} className="mt-1 block truncate text-sm text-text-2">
            “{tagline}”
          </span>
        )}
        <span className="mt-1 flex items-center gap-1 type-small text-text-3">
          <span className="min-w-0 flex-1 truncate">
            {t('age', { age })} · {t(`gender.${gender}`)} · {character.ownerName ?? t('card.official')}
          </span>
          <MessageCircle size={14} role="img" aria-label={t('card.chats')} />
          {format.count(character.chatCount)}
        </span>
      </Link>
      {children}
    </li>
  );
}
