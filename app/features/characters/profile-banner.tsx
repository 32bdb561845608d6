import { MessageCircle, Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Outputs } from '#app/lib/api.ts';
import { Badge } from '#app/ui/badge.tsx';
import { Banner } from '#app/ui/banner.tsx';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import { imageSource } from '#domain/images.ts';

export function ProfileBanner({
  character,
  isNew,
}: {
  character: Outputs['characters']['get'];
  isNew: boolean;
}): ReactElement {
  const { t } = useTranslation(['characters', 'personalities']);
  const { id, name, age, gender, personality, tagline, locale, sheet } = character;
  const facts = [
    t('age', { age }),
    t(`gender.${gender}`),
    sheet.background.occupation,
    t(`relationship.${sheet.relationships.type}`),
  ];
  return (
    <Banner
      thread="top"
      className="grid gap-6 p-4 sm:grid-cols-[minmax(0,2fr)_minmax(0,4fr)] sm:gap-12 sm:p-6"
    >
      <Portrait {...imageSource(character.portrait, 480)} alt={name} eager>
        <Badge tone="white" icon={Sparkles} className="absolute top-3 left-3">
          {t('profile.aiImage')}
        </Badge>
      </Portrait>
      <div className="flex min-w-0 flex-col items-start gap-3 px-1 pb-2 sm:pt-12">
        {isNew && <p className="type-label text-on-night-accent">{t('profile.revealed')}</p>}
        <h1 lang={locale} className="max-w-full type-display lg:text-5xl">
          {name}
        </h1>
        <p className="flex flex-wrap items-center gap-2 text-on-night-2">
          <Badge tone="white">{t(`personalities:${personality}.name`)}</Badge>
          {facts.filter(Boolean).join(' · ')}
        </p>
        {tagline && (
          <p lang={locale} className="mt-3 font-serif text-xl leading-relaxed lg:text-2xl">
            “{tagline}”
          </p>
        )}
        <span className="flex-1" />
        <ButtonLink
          to={`/chat/${id}`}
          variant="red"
          size="lg"
          icon={MessageCircle}
          className="mt-3 max-sm:w-full sm:min-w-56"
        >
          {t('profile.chat')}
        </ButtonLink>
      </div>
    </Banner>
  );
}
