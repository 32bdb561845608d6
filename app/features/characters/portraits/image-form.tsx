import { Sparkles } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { PriceDialog } from '#app/features/billing/wallet/price-dialog.tsx';
import { QuoteLabel } from '#app/features/billing/wallet/quote-label.tsx';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { DraftForm } from '#app/ui/draft-form.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import { Switch } from '#app/ui/switch.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import type { FormState } from '#app/ui/use-form.ts';
import { useHydrated } from '#app/ui/use-hydrated.ts';
import { imageSource } from '#domain/base/images.ts';
import { portraitLimits } from '#domain/characters/limits.ts';
import type { Failure } from '#domain/failure.ts';
import { CharacterForm } from '../actions/character-form.tsx';
import type { Workshop } from '../profile/types.ts';
import { BlockedNotice, isAboutContent, isBlocked } from './blocked-notice.tsx';
import { RegionCanvas } from './region-canvas.tsx';

export type ImageMode = 'edit' | 'redraw';

interface ImageFormProps {
  workshop: Workshop;
  mode: ImageMode;
}

function Fields({ workshop, mode, failure, values, pending }: ImageFormProps & FormState): ReactElement {
  const { t } = useTranslation('portraits');
  const hydrated = useHydrated();
  const [useRegions, setUseRegions] = useState(false);
  const [understood, setUnderstood] = useState<Failure>();
  const { portrait, name, quotes, work } = workshop;
  const earlier = work.image?.input.request;
  const problem = failure?.fields.regions
    ? t('regions.required')
    : failure && !failure.quote && !failure.fields.request && failure.message;
  return (
    <>
      <input type="hidden" name="mode" value={mode} />
      {portrait && useRegions ? (
        <RegionCanvas portrait={portrait} />
      ) : (
        <Portrait {...imageSource(portrait, 320)} alt={name} eager className="max-sm:mx-auto max-sm:w-40" />
      )}
      <div id="image-request" className="grid gap-3">
        <TextArea
          name="request"
          label={t(`${mode}.label`)}
          placeholder={t('edit.example')}
          hint={t(`${mode}.hint`, portraitLimits.request)}
          limit={portraitLimits.request.max}
          defaultValue={values?.request ?? (typeof earlier === 'string' ? earlier : '')}
          error={failure?.fields.request}
        />
        {hydrated && portrait && (
          <Switch
            name="useRegions"
            label={t('regions.toggle')}
            checked={useRegions}
            onChange={(event) => setUseRegions(event.target.checked)}
          />
        )}
        {problem && <Notice tone="danger">{problem}</Notice>}
        <Button type="submit" variant="ai" size="lg" icon={Sparkles} pending={pending}>
          {t('draw')}
          <QuoteLabel quote={mode === 'redraw' ? quotes.redraw : useRegions ? quotes.regions : quotes.edit} />
        </Button>
      </div>
      <PriceDialog failure={failure} title={t('confirmPrice')} pending={pending} />
      {hydrated && failure && isBlocked(failure) && failure !== understood && (
        <Dialog
          title={t(isAboutContent(failure) ? 'blocked.title' : 'failed.title')}
          onClose={() => setUnderstood(failure)}
        >
          <BlockedNotice failure={failure}>
            <Button variant="ink" size="lg" onClick={() => setUnderstood(failure)}>
              {t('blocked.understood')}
            </Button>
          </BlockedNotice>
        </Dialog>
      )}
    </>
  );
}

export function ImageForm(props: ImageFormProps): ReactElement {
  return (
    <CharacterForm
      as={DraftForm}
      name={`draw:${props.workshop.id}:${props.mode}`}
      intent="draw"
      id={props.workshop.id}
      className="grid items-start gap-5 sm:grid-cols-2"
    >
      {(state) => <Fields {...props} {...state} />}
    </CharacterForm>
  );
}
