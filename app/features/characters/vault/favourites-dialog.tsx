import { clsx } from 'clsx';
import { Star } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Outputs } from '#app/lib/api.ts';
import { Button } from '#app/ui/button.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { toast } from '#app/ui/toast.ts';
import { useHydrated } from '#app/ui/use-hydrated.ts';
import { CharacterForm } from '../actions/character-form.tsx';
import { CharacterPicker } from '../character-picker.tsx';

export function FavouritesDialog({
  choices: { items, max, tier },
  closeTo,
}: {
  choices: Outputs['characters']['favouriteChoices'];
  closeTo: string;
}): ReactElement {
  const { t } = useTranslation(['vault', 'characters']);
  const hydrated = useHydrated();
  const before = items.filter(({ isFavourite }) => isFavourite).map(({ id }) => id);
  const [chosen, setChosen] = useState(before);
  const isOver = chosen.length > max;

  function toggle(id: string): void {
    if (chosen.includes(id)) setChosen(chosen.filter((other) => other !== id));
    else if (chosen.length >= max) toast.error(t('characters:errors.tooManyFavourites', { max }));
    else setChosen([...chosen, id]);
  }

  return (
    <Dialog
      title={t('favourites.title')}
      description={t(tier === 'free' ? 'favourites.noteFree' : 'favourites.note')}
      size="full"
      closeTo={closeTo}
    >
      <CharacterForm intent="favourites" id="" doneTo={closeTo} className="grid gap-7">
        {({ failure, pending }) => (
          <>
            {before.map((id) => (
              <input key={id} type="hidden" name="before" value={id} />
            ))}
            <div className="sticky -top-7 z-20 flex items-center justify-between gap-3 bg-raised py-3">
              <p
                role="status"
                className={clsx('type-h3', isOver && 'text-danger', chosen.length === max && 'text-success')}
              >
                {t('favourites.counter', { used: chosen.length, max })}
              </p>
              <Button type="submit" variant="red" pending={pending} disabled={hydrated && isOver}>
                {t('favourites.save')}
              </Button>
            </div>
            {failure && <Notice tone="danger">{failure.message}</Notice>}
            {items.length === 0 && <EmptyState icon={Star} title={t('empty')} />}
            {(['inactive', 'active'] as const).map((group) => {
              const members = items.filter(({ isActive }) => isActive === (group === 'active'));
              return (
                members.length > 0 && (
                  <CharacterPicker
                    key={group}
                    name="chosen"
                    legend={t(`favourites.${group}`)}
                    items={members}
                    selectedIds={chosen}
                    onToggle={toggle}
                  />
                )
              );
            })}
          </>
        )}
      </CharacterForm>
    </Dialog>
  );
}
