import { Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { FieldError } from '#app/ui/field-error.tsx';
import { NextPageLink } from '#app/ui/next-page-link.tsx';
import { CharacterPicker } from '../character-picker.tsx';
import type { CastData } from './types.ts';

/** The author's active characters, of which those already cast cannot be chosen. */
export function Picker({ data: { cast, candidates } }: { data: CastData }): ReactElement {
  const { t } = useTranslation(['cast', 'characters']);
  const [selectedIds, select] = useState<string[]>([]);
  const toggle = (id: string): void =>
    select((ids) => (ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]));
  if (candidates.items.length === 0)
    return (
      <p className="mt-5 flex flex-wrap items-center justify-between gap-3 border-t pt-5 text-text-3">
        {t('picker.empty')}
        <ButtonLink to="/character/create" icon={Plus}>
          {t('characters:createAction')}
        </ButtonLink>
      </p>
    );
  return (
    <div className="mt-6 border-t pt-5">
      <ActionForm intent="add" submit={t('picker.add')}>
        {(field) => {
          const { name, error } = field('characterIds');
          return (
            <>
              <CharacterPicker
                {...{ name, selectedIds }}
                legend={t('picker.legend')}
                items={candidates.items}
                mainIds={cast.members.map(({ id }) => id)}
                onToggle={toggle}
              />
              {error && <FieldError>{error}</FieldError>}
            </>
          );
        }}
      </ActionForm>
      <NextPageLink cursor={candidates.nextCursor} />
    </div>
  );
}
