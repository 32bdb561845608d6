import { Maximize2, Pencil, Sparkles } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import { Banner } from '#app/ui/banner.tsx';
import { IconLink } from '#app/ui/icon-link.tsx';
import { Link } from '#app/ui/link.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import { imageSource } from '#domain/base/images.ts';
import { useAddress } from '../use-address.ts';
import type { Profile } from './types.ts';

interface ProfileBannerProps {
  character: Profile;
  mode: 'shared' | 'new' | 'own';
  /** The action bar. */
  children: ReactNode;
}

export function ProfileBanner({ character, mode, children }: ProfileBannerProps): ReactElement {
  const { t } = useTranslation(['profile', 'characters', 'personalities']);
  const address = useAddress();
  const {
    name,
    age,
    gender,
    personality,
    tagline,
    locale,
    sheet,
    portrait,
    version,
    ownerName,
    sourceNovel,
  } = character;
  const { secondary } = sheet.personality;
  const facts = [
    ...(character.story?.people.map((person) => person.name) ?? [
      t('characters:age', { age }),
      t(`characters:gender.${gender}`),
    ]),
    sheet.background.occupation,
    sheet.relationships.type !== 'other' && t(`characters:relationship.${sheet.relationships.type}`),
  ];
  return (
    <Banner
      thread="top"
      className="grid gap-4 p-4 sm:grid-cols-[minmax(0,2fr)_minmax(0,4fr)] sm:gap-12 sm:p-6"
    >
      <Portrait
        {...imageSource(portrait, 480)}
        alt={name}
        name={portrait ? name : gender}
        gender={gender}
        eager
        className="w-full max-sm:mx-auto max-sm:max-w-52"
      >
        {character.isAiPortrait && (
          <Badge tone="white" icon={Sparkles} className="absolute top-3 left-3">
            {t('aiImage')}
          </Badge>
        )}
        {portrait && (
          <Link
            to={address({ dialog: 'viewer' })}
            replace
            preventScrollReset
            aria-label={t('characters:card.zoom', { name })}
            className="absolute inset-0 cursor-zoom-in -outline-offset-4"
          >
            <span className="absolute top-3 right-3 grid size-10 place-items-center rounded-pill bg-white/80 text-on-portrait">
              <Maximize2 size={18} />
            </span>
          </Link>
        )}
      </Portrait>
      <div className="flex min-w-0 flex-col items-start gap-3 px-1 pb-2 sm:pt-12">
        <p className="type-label text-on-night-accent">{t(`mode.${mode}.title`)}</p>
        <div className="flex max-w-full items-center gap-3">
          <h1 lang={locale} className="min-w-0 type-display lg:text-5xl">
            {name}
          </h1>
          {character.canEdit && (
            <IconLink
              to={address({ dialog: 'name', edit: null })}
              replace
              preventScrollReset
              variant="on-night"
              icon={Pencil}
              label={t('edit.open', { section: t('sections.name') })}
            />
          )}
        </div>
        <p className="flex flex-wrap items-center gap-2 text-on-night-2">
          <Badge tone="white">
            {t(character.isStory ? 'characters:fields.story' : `personalities:${personality}.name`)}
          </Badge>
          {secondary && <Badge tone="on-night">{t(`personalities:${secondary}.name`)}</Badge>}
          {version > 1 && <Badge tone="on-night">{t('characters:card.version', { version })}</Badge>}
          {!character.isPublic && (
            <Badge tone="on-night">
              {t(character.isSharedByLink ? 'characters:card.linkOnly' : 'characters:card.private')}
            </Badge>
          )}
          {facts.filter(Boolean).join(' · ')}
        </p>
        {tagline && (
          <p lang={locale} className="mt-3 max-w-full font-serif text-xl leading-relaxed lg:text-2xl">
            “{tagline}”
          </p>
        )}
        <span className="flex-1" />
        <p className="max-w-full type-small text-on-night-2">
          {[
            t(`mode.${mode}.note`),
            !character.isMine && ownerName && t('madeBy', { name: ownerName }),
            sourceNovel && t('fromNovel', { title: sourceNovel.title }),
          ]
            .filter(Boolean)
            .join(' · ')}
        </p>
        {children}
      </div>
    </Banner>
  );
}
