import { ChevronDown, Ellipsis, Layers, Maximize2, MessageCircle, Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Avatar } from '#app/ui/avatar.tsx';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { iconButtonStyle } from '#app/ui/button-style.ts';
import { MenuItem } from '#app/ui/menu-item.tsx';
import { Menu } from '#app/ui/menu.tsx';
import { useHydrated } from '#app/ui/use-hydrated.ts';
import { imageSource } from '#domain/base/images.ts';
import { CharacterCard, type CardData } from '../character-card.tsx';
import { Lightbox } from '../portraits/lightbox.tsx';
import { useAddress } from '../use-address.ts';
import { CharacterActions, VaryItem } from '../vault/character-actions.tsx';

/** Menus hang from the card, not from their button, so that none leaves a phone's screen. */
const menu = { className: 'static!', panelClassName: 'w-full min-w-0! text-sm' };
const narrowItem = 'gap-2! px-1!';

/** A card with its lightbox, its variations and, for those who may edit it, its actions. */
export function FullCard({ family, eager }: { family: CardData; eager?: boolean }): ReactElement {
  const { t } = useTranslation(['vault', 'characters']);
  const hydrated = useHydrated();
  const address = useAddress();
  const [selectedId, select] = useState(family.id);
  const [zoomed, setZoomed] = useState(false);
  const character = family.variations.find(({ id }) => id === selectedId) ?? family;
  const { id, name, portrait, version } = character;
  const onVariation = family.version === 1 ? select : undefined;
  return (
    <CharacterCard character={character} eager={eager}>
      {hydrated && portrait && (
        <div className="pointer-events-none absolute inset-x-0 top-0 flex aspect-7/8 items-end justify-end">
          <button
            type="button"
            aria-label={t('characters:card.zoom', { name })}
            onClick={() => setZoomed(true)}
            className="pointer-events-auto m-0.5 grid size-touch place-items-center rounded-pill"
          >
            <span className="grid size-7 place-items-center rounded-pill bg-white/85 text-on-portrait">
              <Maximize2 size={14} />
            </span>
          </button>
        </div>
      )}
      {(family.canEdit || family.variations.length > 0 || version > 1) && (
        <div className="pointer-events-none absolute inset-x-0 top-0 flex justify-end *:pointer-events-auto">
          <Menu
            {...menu}
            key={id}
            triggerClassName="flex min-h-touch items-center px-2.5"
            trigger={
              <span className="flex items-center gap-1 rounded-badge bg-white px-2 py-1 type-badge text-on-portrait">
                <Layers size={13} />
                <span className="max-sm:sr-only">{t('characters:card.version', { version })}</span>
                <span
                  aria-hidden
                  data-version={version}
                  className="after:content-[attr(data-version)] sm:hidden"
                />
                <ChevronDown size={13} />
              </span>
            }
          >
            {[family, ...family.variations].map((other) => (
              <MenuItem
                key={other.id}
                selected={other.id === id}
                {...(hydrated ? { onClick: () => select(other.id) } : { to: `/characters/${other.id}` })}
                className={narrowItem}
              >
                <Avatar name={other.name} size="sm" {...imageSource(other.portrait, 80)} />
                {other.version === 1
                  ? t('original')
                  : t('characters:card.version', { version: other.version })}
              </MenuItem>
            ))}
            {character.canEdit && (
              <div className="mt-1 border-t pt-1">
                <VaryItem id={id} label={t('newVersion')} onVariation={onVariation} className={narrowItem} />
                {version > 1 && (
                  <MenuItem
                    to={address({ dialog: 'delete', target: id })}
                    preventScrollReset
                    icon={Trash2}
                    className={narrowItem}
                  >
                    {t('deleteVersion', { version })}
                  </MenuItem>
                )}
              </div>
            )}
          </Menu>
        </div>
      )}
      <div className="relative mt-2 flex gap-1.5">
        <ButtonLink
          to={`/chat/${id}`}
          icon={MessageCircle}
          aria-label={t('chatWith', { name })}
          className="min-w-0 flex-1 px-2!"
        >
          {t('chat')}
        </ButtonLink>
        {character.canEdit && (
          <Menu
            {...menu}
            key={id}
            label={t('actions', { name })}
            trigger={<Ellipsis size={20} />}
            triggerClassName={iconButtonStyle('grey')}
          >
            <MenuItem to={`/characters/${id}`} icon={Pencil}>
              {t('edit')}
            </MenuItem>
            <CharacterActions character={character} onVariation={onVariation} />
          </Menu>
        )}
      </div>
      {zoomed && portrait && <Lightbox name={name} portrait={portrait} onClose={() => setZoomed(false)} />}
    </CharacterCard>
  );
}
