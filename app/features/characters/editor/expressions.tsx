import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Avatar } from '#app/ui/avatar.tsx';
import { Button } from '#app/ui/button.tsx';
import { imageSource } from '#domain/base/images.ts';
import { expressionNames, type Expression } from '#domain/characters/expressions.ts';
import { emotionEmoji } from '#domain/chat/emotion.ts';
import { CharacterForm } from '../actions/character-form.tsx';
import type { Edited } from './types.ts';
import { UploadForm } from './upload-form.tsx';

function ExpressionRow({ name, workshop }: { name: Expression } & Pick<Edited, 'workshop'>): ReactElement {
  const { t } = useTranslation(['workshop', 'chat']);
  const { id, room, expressions } = workshop;
  const path = expressions[name] ?? null;
  return (
    <details name="expression" className="group py-2">
      <summary className="flex cursor-pointer items-center gap-3">
        <Avatar name={emotionEmoji[name]} {...imageSource(path, 160)} size="lg" />
        <span className="flex-1 font-semibold">{t(`chat:emotions.${name}`)}</span>
        <span className="type-small text-text-3 underline">
          {t(path ? 'expressions.change' : 'expressions.add')}
        </span>
      </summary>
      <div className="grid grid-cols-1 gap-4 py-3">
        <UploadForm id={id} emotion={name} />
        <p className="type-small text-text-3">{t('expressions.fromRoom')}</p>
        <div className="flex flex-wrap items-center gap-2">
          {room.map((image, index) => (
            <CharacterForm
              key={image.id}
              intent="express"
              id={id}
              hidden={{ emotion: name, imageId: image.id }}
            >
              <button
                type="submit"
                aria-label={t('expressions.use', { number: index + 1 })}
                aria-pressed={image.path === path}
                className="flex rounded-pill ring-thread aria-pressed:ring-2"
              >
                <Avatar name="" {...imageSource(image.path, 160)} size="lg" />
              </button>
            </CharacterForm>
          ))}
          {path && (
            <CharacterForm intent="express" id={id} hidden={{ emotion: name }} className="ml-auto">
              <Button type="submit" variant="grey">
                {t('expressions.remove')}
              </Button>
            </CharacterForm>
          )}
        </div>
      </div>
    </details>
  );
}

export function ExpressionList({ workshop }: Pick<Edited, 'workshop'>): ReactElement {
  const { t } = useTranslation('workshop');
  return (
    <section aria-labelledby="expressions" className="mt-8">
      <h3 id="expressions" className="font-bold">
        {t('expressions.title')}
      </h3>
      <p className="mt-1 mb-2 type-small text-text-3">{t('expressions.lead')}</p>
      <div className="divide-y divide-line">
        {expressionNames.map((name) => (
          <ExpressionRow key={name} name={name} workshop={workshop} />
        ))}
      </div>
    </section>
  );
}
