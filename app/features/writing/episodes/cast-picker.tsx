import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { novelPath } from '#app/features/novels/studio/paths.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Avatar } from '#app/ui/avatar.tsx';
import { FieldError } from '#app/ui/field-error.tsx';
import { Link } from '#app/ui/link.tsx';
import type { FormState } from '#app/ui/use-form.ts';
import { imageSource } from '#domain/base/images.ts';

export interface Player {
  id: string;
  name: string;
  portrait: string | null;
}

/** Each box has a name of its own, so that a refused form gives all of them back. */
export const castField = 'cast:';

interface CastPickerProps {
  novelId: string;
  players: Player[];
  chosen: string[];
  hint: string;
  form: FormState;
}

export function CastPicker({ novelId, players, chosen, hint, form }: CastPickerProps): ReactElement {
  const { t } = useTranslation('aiEpisodes');
  const error = form.failure?.fields.characterIds;
  return (
    <fieldset className="min-w-0 space-y-2">
      <legend className="type-label">{t('fields.characterIds')}</legend>
      <div className="flex flex-wrap gap-2">
        {players.map(({ id, name, portrait }) => (
          <label
            key={id}
            className="relative flex max-w-full items-center gap-2 rounded-pill border-2 bg-surface py-1 pr-3 pl-1 type-label has-checked:border-ai has-checked:bg-ai-soft has-focus-visible:focus-ring"
          >
            <input
              type="checkbox"
              name={castField + id}
              defaultChecked={form.values ? castField + id in form.values : chosen.includes(id)}
              aria-invalid={error ? true : undefined}
              className="peer absolute inset-0 size-full cursor-pointer opacity-0"
            />
            <Avatar name={name} size="sm" {...imageSource(portrait, 80)} />
            <span className="truncate">{name}</span>
            <Check size={16} className="invisible text-ai peer-checked:visible" />
          </label>
        ))}
      </div>
      {error && <FieldError>{error}</FieldError>}
      <p className="type-small text-text-3">
        {players.length > 0 ? hint : t('form.noCast')}{' '}
        <Link to={`${novelPath(novelId)}/cast`} className="font-semibold text-text underline">
          {t('form.editCast')}
        </Link>
      </p>
    </fieldset>
  );
}
