import { Form, useSearchParams } from '@remix-run/react';
import { clsx } from 'clsx';
import { SearchX, Star } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { toast } from '#app/ui/toast.ts';
import { useHydrated } from '#app/ui/use-hydrated.ts';
import { CharacterForm } from '../actions/character-form.tsx';
import { CharacterPicker } from '../character-picker.tsx';

function SearchForm({ search }: { search: URLSearchParams }): ReactElement {
  const { t } = useTranslation('vault');
  return (
    <Form
      role="search"
      aria-label={t('favourites.title')}
      replace
      preventScrollReset
      className="mb-2 flex max-w-md items-start gap-2"
    >
      {[...search].map(
        ([name, value]) => name !== 'find' && <input key={name} type="hidden" name={name} value={value} />,
      )}
      <TextField
        type="search"
        name="find"
        maxLength={100}
        hideLabel
        label={t('search.label')}
        placeholder={t('search.placeholder')}
        defaultValue={search.get('find') ?? ''}
        className="min-w-0 flex-1"
      />
      <Button type="submit">{t('favourites.find')}</Button>
    </Form>
  );
}

export function FavouritesDialog({
  choices: { items, max, tier },
  closeTo,
}: {
  choices: Outputs['characters']['favouriteChoices'];
  closeTo: string;
}): ReactElement {
  const { t } = useTranslation(['vault', 'characters']);
  const hydrated = useHydrated();
  const [search] = useSearchParams();
  const before = items.filter(({ isFavourite }) => isFavourite);
  const [chosen, setChosen] = useState(before);
  const chosenIds = chosen.map(({ id }) => id);
  // A choice stays in the form when the next search does not find it.
  const offered = [...chosen.filter(({ id }) => !items.some((item) => item.id === id)), ...items];
  const isOver = chosen.length > max;

  function toggle(id: string): void {
    if (chosenIds.includes(id)) setChosen(chosen.filter((other) => other.id !== id));
    else if (chosen.length >= max) toast.error(t('characters:errors.tooManyFavourites', { max }));
    else setChosen([...chosen, ...items.filter((item) => item.id === id)]);
  }

  return (
    <Dialog
      title={t('favourites.title')}
      description={t(tier === 'free' ? 'favourites.noteFree' : 'favourites.note')}
      size="full"
      closeTo={closeTo}
    >
      {search.has('saved') && (
        <Notice tone="success" className="mb-4">
          {t('favourites.afterSave')}
        </Notice>
      )}
      <SearchForm search={search} />
      <CharacterForm intent="favourites" id="" doneTo={closeTo} className="grid gap-7">
        {({ failure, pending }) => (
          <>
            {before.map(({ id }) => (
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
            {items.length === 0 &&
              (search.get('find') ? (
                <EmptyState icon={SearchX} title={t('search.none')} />
              ) : (
                <EmptyState icon={Star} title={t('empty')} />
              ))}
            {(['inactive', 'active', 'others'] as const).map((group) => {
              const members = offered.filter(
                ({ isMine, isActive }) => group === (!isMine ? 'others' : isActive ? 'active' : 'inactive'),
              );
              return (
                members.length > 0 && (
                  <CharacterPicker
                    key={group}
                    name="chosen"
                    legend={t(`favourites.${group}`)}
                    items={members}
                    selectedIds={chosenIds}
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
