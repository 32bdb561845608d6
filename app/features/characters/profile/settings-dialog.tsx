import { Sparkles } from 'lucide-react';
import { Fragment, type ReactElement } from 'react';
import { PriceDialog } from '#app/features/billing/wallet/price-dialog.tsx';
import { QuoteLabel } from '#app/features/billing/wallet/quote-label.tsx';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Checkbox } from '#app/ui/checkbox.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import type { FormState } from '#app/ui/use-form.ts';
import { portraitLimits } from '#domain/characters/limits.ts';
import type { Quote } from '#domain/money.ts';
import { CharacterForm } from '../actions/character-form.tsx';
import { ChoiceButtons } from '../portraits/choice-buttons.tsx';
import { Working } from '../portraits/working.tsx';
import { useAddress } from '../use-address.ts';
import { SectionView } from './section-view.tsx';
import type { Profile, Workshop } from './types.ts';

const compared = [
  'basics',
  'appearance',
  'personality',
  'speech',
  'background',
  'preferences',
  'relationships',
] as const;

function Comparison({
  character,
  proposed,
}: {
  character: Profile;
  proposed: Profile['sheet'];
}): ReactElement {
  const { t } = useTranslation(['profile', 'portraits']);
  const hasNewLooks = JSON.stringify(proposed.appearance) !== JSON.stringify(character.sheet.appearance);
  return (
    <div className="grid gap-3 sm:grid-cols-2">
      {compared
        .filter((section) => hasNewLooks || section !== 'appearance')
        .map((section) => (
          <Fragment key={section}>
            <h3 className="col-span-full mt-2 type-h3">{t(`sections.${section}`)}</h3>
            {(['original', 'new'] as const).map((side) => (
              <div
                key={side}
                className={`min-w-0 rounded-card border p-4 text-sm ${side === 'new' ? 'border-ai' : ''}`}
              >
                <p className={`mb-2 type-label ${side === 'new' ? 'text-ai' : 'text-text-3'}`}>
                  {t(`portraits:compare.${side}`)}
                </p>
                <SectionView
                  character={side === 'new' ? { ...character, sheet: proposed, plainTexts: {} } : character}
                  section={section}
                  withTagline
                />
              </div>
            ))}
          </Fragment>
        ))}
    </div>
  );
}

function Choices({ workshop, failure, values }: FormState & { workshop: Workshop }): ReactElement {
  const { t } = useTranslation(['profile', 'portraits']);
  const { quotes, portrait, isPortraitConfirmed } = workshop;
  const box = (name: 'settings' | 'image', quote: Quote): ReactElement => (
    <Checkbox
      name={name}
      defaultChecked={values ? name in values : name === 'settings'}
      label={
        <span className="flex flex-wrap items-center gap-x-2 font-semibold">
          {t(`regenerate.${name}`)} <QuoteLabel quote={quote} />
        </span>
      }
    />
  );
  const option = 'group rounded-card bg-fill px-4 py-1';
  return (
    <>
      <div className={option}>
        {box('settings', quotes.settings)}
        <div className="hidden pl-9 group-has-[[name=settings]:checked]:block">
          <p className="type-small text-text-2">{t('regenerate.settingsNote')}</p>
          <Checkbox
            name="appearance"
            defaultChecked={values && 'appearance' in values}
            label={t('regenerate.appearance')}
          />
        </div>
      </div>
      {portrait && !isPortraitConfirmed && (
        <div className={option}>
          {box('image', quotes.edit)}
          <div className="hidden pb-3 pl-9 group-has-[[name=image]:checked]:block">
            <TextField
              name="request"
              label={t('portraits:edit.label')}
              placeholder={t('portraits:edit.example')}
              hint={t('portraits:edit.hint', portraitLimits.request)}
              limit={portraitLimits.request.max}
              defaultValue={values?.request}
              error={failure?.fields.request}
            />
          </div>
        </div>
      )}
    </>
  );
}

/** Asks, works and compares, according to how far the regeneration has come. */
export function SettingsDialog({
  character,
  workshop,
  closeTo,
}: {
  character: Profile;
  workshop: Workshop;
  closeTo: string;
}): ReactElement {
  const { t } = useTranslation(['profile', 'portraits']);
  const { id } = character;
  const proposed = workshop.proposed.settings;
  const work = workshop.work.settings;
  const imageAt = useAddress()({ dialog: 'edit' });
  const isImageNext = workshop.proposed.image !== null || workshop.work.image !== null;
  return (
    <Dialog
      title={proposed ? t('regenerate.compare') : t('regenerate.action')}
      description={proposed ? t('portraits:compare.note') : t('regenerate.note')}
      size={proposed ? 'lg' : 'md'}
      closeTo={closeTo}
    >
      {proposed && <Comparison character={character} proposed={proposed} />}
      <ChoiceButtons
        id={id}
        kind="settings"
        isOpen={proposed !== null}
        closeTo={isImageNext ? imageAt : closeTo}
      />
      {!proposed && work?.status === 'running' && <Working message={t('regenerate.working')} />}
      {!proposed && work?.status !== 'running' && (
        <CharacterForm intent="regenerate" id={id} className="grid gap-4">
          {(state) => {
            const { failure, pending } = state;
            const problem = failure ?? work?.failure;
            return (
              <>
                <input type="hidden" name="imageAt" value={imageAt} />
                <Choices workshop={workshop} {...state} />
                {problem && !failure?.quote && !failure?.fields.request && (
                  <Notice tone="danger">{problem.message}</Notice>
                )}
                <Button type="submit" variant="ai" size="lg" icon={Sparkles} pending={pending}>
                  {t('regenerate.start')}
                </Button>
                <PriceDialog failure={failure} title={t('regenerate.confirm')} pending={pending} />
              </>
            );
          }}
        </CharacterForm>
      )}
    </Dialog>
  );
}
