import { BookOpen, MessageCircle, Star } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import { Link } from '#app/ui/link.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import { imageSource } from '#domain/base/images.ts';
import { truncate } from '#domain/text.ts';

export type CardData = Outputs['characters']['list']['items'][number];

interface CharacterCardProps {
  character: Omit<CardData, 'variations'>;
  eager?: boolean;
  /** Controls on and under the card. */
  children?: ReactNode;
}

const shownTraits = 3;
const ownerLength = 10;

export function CharacterCard({ character, eager, children }: CharacterCardProps): ReactElement {
  const { t } = useTranslation(['characters', 'personalities']);
  const format = useFormat();
  const { id, name, age, gender, personality, tagline, traits, locale, portrait, sourceNovel, ownerName } =
    character;
  const owner =
    ownerName && Array.from(ownerName).length > ownerLength
      ? truncate(ownerName, ownerLength + 1)
      : ownerName;
  return (
    <li className="relative flex min-w-0 flex-col">
      <Link to={`/characters/${id}`} prefetch="intent" className="group block flex-1 rounded-card">
        <Portrait
          {...imageSource(portrait, 320)}
          alt=""
          name={portrait ? name : gender}
          gender={gender}
          eager={eager}
          className="transition-shadow group-hover:shadow-2"
        >
          <span className="absolute top-2.5 left-2.5 flex flex-col items-start gap-1">
            {character.hiddenReason !== null && <Badge tone="warning">{t('card.hidden')}</Badge>}
            {!character.isPublic && (
              <Badge tone="white">{t(character.isSharedByLink ? 'card.linkOnly' : 'card.private')}</Badge>
            )}
            {character.isMine && !character.isActive && <Badge tone="on-art">{t('card.inactive')}</Badge>}
          </span>
          {sourceNovel && (
            <Badge
              tone="on-art"
              icon={BookOpen}
              className="absolute bottom-2.5 left-2.5 max-w-[calc(100%-3.5rem)]"
            >
              <span className="truncate">{sourceNovel.title}</span>
            </Badge>
          )}
        </Portrait>
        <span className="mt-3 flex items-center gap-1.5">
          <span lang={locale} className="truncate type-h3">
            {name}
          </span>
          {character.isFavourite && (
            <Star
              size={15}
              role="img"
              aria-label={t('card.favourite')}
              className="fill-star-fill text-star"
            />
          )}
          <Badge className="ml-auto">
            {t(character.isStory ? 'fields.story' : `personalities:${personality}.name`)}
          </Badge>
        </span>
        {tagline && (
          <span lang={locale} className="mt-1 block truncate text-sm text-text-2">
            “{tagline}”
          </span>
        )}
        <span className="mt-1 flex gap-1 type-small text-text-3">
          <span lang={locale} className="truncate">
            {traits
              .slice(0, shownTraits)
              .map((trait) => `#${trait}`)
              .join(' ')}
          </span>
          {traits.length > shownTraits && <span>+{traits.length - shownTraits}</span>}
        </span>
        <span className="mt-1 block truncate type-small text-text-3">
          {!character.isStory && `${t('age', { age })} · ${t(`gender.${gender}`)} · `}
          {owner ?? t('card.official')}
        </span>
        <span className="mt-1 flex items-center gap-1 type-small text-text-3">
          <MessageCircle size={14} role="img" aria-label={t('card.chats')} />
          <span className="flex-1">{format.count(character.chatCount)}</span>
          {!character.canEdit && t('card.chatOnly')}
        </span>
      </Link>
      {children}
    </li>
  );
}
