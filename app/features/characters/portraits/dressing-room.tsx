import { clsx } from 'clsx';
import { Plus, X } from 'lucide-react';
import type { MouseEvent, ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import { Button } from '#app/ui/button.tsx';
import { Menu } from '#app/ui/menu.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import { imageSource } from '#domain/base/images.ts';
import { portraitLimits } from '#domain/characters/limits.ts';
import { CharacterForm } from '../actions/character-form.tsx';
import type { Workshop } from '../profile/types.ts';

function focusRequest(event: MouseEvent): void {
  event.preventDefault();
  document.querySelector<HTMLElement>('#image-request textarea')?.focus();
}

export function DressingRoom({ workshop: { id, room } }: { workshop: Workshop }): ReactElement {
  const { t } = useTranslation('portraits');
  return (
    <ul aria-label={t('room.title')} className="mb-6 grid grid-cols-3 gap-2 sm:grid-cols-5 sm:gap-3">
      {room.map((image, index) => (
        <li key={image.id} className="relative">
          <CharacterForm intent="apply" id={id}>
            <button
              type="submit"
              name="imageId"
              value={image.id}
              aria-label={t('room.apply', { slot: index + 1 })}
              aria-pressed={image.isCurrent}
              className={clsx('block w-full rounded-card', image.isCurrent && 'ring-3 ring-accent')}
            >
              <Portrait {...imageSource(image.path, 160)} alt="" eager>
                {image.isCurrent && (
                  <Badge tone="red" className="absolute bottom-2 left-2">
                    {t('room.current')}
                  </Badge>
                )}
              </Portrait>
            </button>
          </CharacterForm>
          {!image.isCurrent && (
            <div className="absolute top-0 right-0">
              <Menu
                label={t('room.remove', { slot: index + 1 })}
                trigger={<X size={24} className="rounded-pill bg-white p-1 text-on-portrait" />}
                triggerClassName="grid size-touch place-items-center rounded-pill"
                align={index % 3 === 0 ? 'start' : 'end'}
              >
                <CharacterForm intent="deselect" id={id} className="grid gap-2 p-1">
                  <p className="text-sm">{t('room.removeWarning')}</p>
                  <Button type="submit" name="imageId" value={image.id} variant="soft">
                    {t('room.removeSubmit')}
                  </Button>
                </CharacterForm>
              </Menu>
            </div>
          )}
        </li>
      ))}
      {Array.from({ length: portraitLimits.roomSlots - room.length }, (_, index) => (
        <li key={index}>
          <a
            href="#image-request"
            onClick={focusRequest}
            className="grid aspect-7/8 cursor-pointer place-content-center justify-items-center gap-1 rounded-card border-2 border-dashed border-line-strong type-small text-text-3 hover:bg-fill"
          >
            <Plus size={20} />
            {t('room.empty')}
          </a>
        </li>
      ))}
    </ul>
  );
}
