import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import type { CardData } from '#app/features/characters/character-card.tsx';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import { Banner } from '#app/ui/banner.tsx';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Link } from '#app/ui/link.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import { imageSource } from '#domain/base/images.ts';
import { guideAlias } from '#domain/characters/vocabulary.ts';

const fan = [
  'z-10 order-2 w-[40%]',
  'order-1 -mr-[3%] w-[31%] -rotate-8',
  'order-3 -ml-[3%] w-[31%] rotate-8',
];

export function Hero({ faces }: { faces: CardData[] }): ReactElement {
  const { t } = useTranslation(['home', 'characters']);
  return (
    <Banner className="grid items-center gap-8 px-6 pt-8 pb-12 md:grid-cols-2 md:px-14 md:py-12">
      <div>
        <h1 className="type-display whitespace-pre-line">{t('headline')}</h1>
        <p className="mt-3 text-on-night-2 md:text-lg">{t('lead')}</p>
        <div className="mt-7 flex flex-wrap gap-2 max-sm:*:grow max-sm:*:px-3.5">
          <ButtonLink to="/character/create?new=true" variant="red" size="lg">
            {t('characters:createAction')}
          </ButtonLink>
          <ButtonLink to={`/chat/${guideAlias}`} variant="on-night" size="lg">
            {t('guide')}
          </ButtonLink>
        </div>
      </div>
      <div className="isolate flex items-center justify-center empty:hidden">
        {faces.slice(0, fan.length).map(({ id, name, portrait }, index) => (
          <Link key={id} to={`/characters/${id}`} className={clsx('rounded-card', fan[index])}>
            <Portrait
              {...imageSource(portrait, 320)}
              alt=""
              name={name}
              eager
              className="aspect-4/5! shadow-3"
            >
              <Badge
                tone="on-art"
                className={clsx(
                  'absolute bottom-2.5 max-w-[80%] truncate',
                  index === 2 ? 'right-2.5' : 'left-2.5',
                )}
              >
                {name}
              </Badge>
            </Portrait>
          </Link>
        ))}
      </div>
    </Banner>
  );
}
