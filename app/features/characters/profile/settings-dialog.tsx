import { Sparkles } from 'lucide-react';
import { Fragment, type ReactElement } from 'react';
import { PriceDialog } from '#app/features/billing/wallet/price-dialog.tsx';
import { QuoteLabel } from '#app/features/billing/wallet/quote-label.tsx';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { CharacterForm } from '../actions/character-form.tsx';
import { ChoiceButtons } from '../portraits/choice-buttons.tsx';
import { Working } from '../portraits/working.tsx';
import { SectionView } from './section-view.tsx';
import type { Profile, Workshop } from './types.ts';

const compared = ['basics', 'personality', 'speech', 'background', 'preferences', 'relationships'] as const;

function Comparison({
  character,
  proposed,
}: {
  character: Profile;
  proposed: Profile['sheet'];
}): ReactElement {
  const { t } = useTranslation(['profile', 'portraits']);
  return (
    <div className="grid gap-3 sm:grid-cols-2">
      {compared.map((section) => (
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
              />
            </div>
          ))}
        </Fragment>
      ))}
    </div>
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
  return (
    <Dialog
      title={proposed ? t('regenerate.compare') : t('regenerate.action')}
      description={proposed ? t('portraits:compare.note') : t('regenerate.note')}
      size={proposed ? 'lg' : 'md'}
      closeTo={closeTo}
    >
      {proposed && <Comparison character={character} proposed={proposed} />}
      <ChoiceButtons id={id} kind="settings" isOpen={proposed !== null} closeTo={closeTo} />
      {!proposed && work?.status === 'running' && <Working message={t('regenerate.working')} />}
      {!proposed && work?.status !== 'running' && (
        <CharacterForm intent="regenerate" id={id} className="grid gap-4">
          {({ failure, pending }) => {
            const problem = failure ?? work?.failure;
            return (
              <>
                {problem && !failure?.quote && <Notice tone="danger">{problem.message}</Notice>}
                <Button type="submit" variant="ai" size="lg" icon={Sparkles} pending={pending}>
                  {t('regenerate.start')}
                  <QuoteLabel quote={workshop.quotes.settings} />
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
