import type { ReactElement } from 'react';
import type { Rejection } from '#app/lib/action.server.ts';
import { useActionResult } from '#app/lib/submission.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Form } from '#app/ui/form.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { OptionCard } from '#app/ui/option-card.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { useForm } from '#app/ui/use-form.ts';
import { chatLimits } from '#domain/chat/limits.ts';
import { spreadNames } from '#domain/chat/spreads.ts';
import { HelpNotice } from '../notices.tsx';
import { useRoom } from '../room.ts';
import { CardBack } from './card-face.tsx';

/** The question, and then the deck being shuffled while the server draws. */
export function QuestionStep(): ReactElement {
  const { t } = useTranslation('tarot');
  const form = useForm();
  const rejection = useActionResult<Rejection>();
  const drawing = form.pending;
  const failure = rejection?.failure;
  const { isGroup, cast } = useRoom();
  const readers = cast.filter(({ state }) => state === 'present');
  return (
    <Form form={form} replace preventScrollReset className="grid gap-4">
      <div className="mx-auto flex w-48 py-2">
        {['-rotate-12 translate-x-3', '-translate-y-1', 'rotate-12 -translate-x-3'].map((tilt) => (
          <CardBack key={tilt} className={`min-w-0 shadow-2 ${tilt} ${drawing ? 'animate-bounce' : ''}`} />
        ))}
      </div>
      {failure?.helpLine && <HelpNotice line={failure.helpLine} />}
      {failure && !failure.fields.question && (
        <Notice tone="danger" title={t('drawFailed')}>
          {failure.message}
        </Notice>
      )}
      {isGroup && (
        <fieldset className="grid min-w-0 grid-cols-2 gap-3">
          <legend className="mb-2 type-label">{t('fields.characterId')}</legend>
          {readers.map(({ id, name }) => (
            <OptionCard
              key={id}
              name="characterId"
              value={id}
              title={name}
              required
              defaultChecked={readers.length === 1 || id === rejection?.values.characterId}
            />
          ))}
        </fieldset>
      )}
      <TextField
        name="question"
        label={t('fields.question')}
        placeholder={t('example')}
        required
        limit={chatLimits.tarotQuestion.max}
        defaultValue={rejection?.values.question}
        error={failure?.fields.question}
      />
      <fieldset className="grid min-w-0 grid-cols-2 gap-3">
        <legend className="sr-only">{t('fields.spread')}</legend>
        {spreadNames.map((spread) => (
          <OptionCard
            key={spread}
            name="spread"
            value={spread}
            title={t(`spreads.${spread}.name`)}
            description={t(`spreads.${spread}.description`)}
            defaultChecked={spread === (rejection?.values.spread ?? 'three')}
          />
        ))}
      </fieldset>
      <Button type="submit" variant="red" size="lg" pending={drawing}>
        {t(drawing ? 'drawing' : 'draw')}
      </Button>
      <p className="text-center type-small text-text-3">{t('note')}</p>
    </Form>
  );
}
