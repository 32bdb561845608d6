import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import type { ProposalKind } from '#domain/characters/vocabulary.ts';
import { CharacterForm } from '../actions/character-form.tsx';
import type { Closing } from '../profile/types.ts';

type ChoiceButtonsProps = Closing & { id: string; kind: ProposalKind; isOpen: boolean };

/** The form outlives its comparison, since it closes the dialog once the choice is made. */
export function ChoiceButtons({ id, kind, isOpen, closeTo, onClose }: ChoiceButtonsProps): ReactElement {
  const { t } = useTranslation('portraits');
  return (
    <CharacterForm
      intent="choose"
      id={id}
      doneTo={closeTo}
      onDone={onClose}
      className="sticky -bottom-5 sm:-bottom-7"
    >
      {isOpen && (
        <div className="grid grid-cols-2 gap-3 bg-raised py-4">
          <input type="hidden" name="kind" value={kind} />
          <Button type="submit" name="keep" value="original" size="lg">
            {t('compare.keepOriginal')}
          </Button>
          <Button type="submit" name="keep" value="new" size="lg" variant="ink">
            {t('compare.takeNew')}
          </Button>
        </div>
      )}
    </CharacterForm>
  );
}
