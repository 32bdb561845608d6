import { Form, useSearchParams } from '@remix-run/react';
import { Check, Search } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { PriceDialog } from '#app/features/wallet/price-dialog.tsx';
import { QuoteLabel } from '#app/features/wallet/quote-label.tsx';
import type { Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { useActionResult, useSubmitting } from '#app/lib/submission.ts';
import { Button } from '#app/ui/button.tsx';
import { Checkbox } from '#app/ui/checkbox.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { IconButton } from '#app/ui/icon-button.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { OptionCard } from '#app/ui/option-card.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { chatLimits, groupLimits } from '#domain/chat/limits.ts';
import { groupModes } from '#domain/chat/vocabulary.ts';
import { imageSource } from '#domain/images.ts';
import { chosenIn, memberField } from './member-field.ts';

type Candidates = Outputs['groups']['candidates'];

interface CandidateProps {
  candidate: Candidates['items'][number];
  quote: Candidates['startQuote'];
  checked: boolean;
  onChange: (checked: boolean) => void;
}

function Candidate({
  candidate: { id, name, portrait, locked },
  quote,
  checked,
  onChange,
}: CandidateProps): ReactElement {
  return (
    <label className="group relative grid grid-cols-1 content-start justify-items-center gap-1 rounded-card text-center has-focus-visible:focus-ring">
      <input
        type="checkbox"
        name={memberField(id)}
        defaultChecked={checked}
        onChange={(event) => onChange(event.target.checked)}
        className="absolute inset-0 z-10 size-full cursor-pointer opacity-0"
      />
      <Portrait
        alt=""
        name={name}
        {...imageSource(portrait, 160)}
        className="w-full outline-accent group-has-checked:outline-3"
      >
        <span className="invisible absolute top-1.5 right-1.5 grid size-6 place-items-center rounded-pill bg-accent text-on-accent group-has-checked:visible">
          <Check size={15} strokeWidth={3} />
        </span>
      </Portrait>
      <span className="mt-1 max-w-full truncate type-label">{name}</span>
      {locked && (
        <span className="type-small text-text-2">
          <QuoteLabel quote={quote} />
        </span>
      )}
    </label>
  );
}

export function GroupForm({ items, startQuote }: Candidates): ReactElement {
  const { t } = useTranslation('groups');
  const [search] = useSearchParams();
  const rejection = useActionResult<Rejection>();
  const pending = useSubmitting();
  const failure = rejection?.failure;
  const values = rejection?.values ?? Object.fromEntries(search);
  const [chosen, setChosen] = useState(() => chosenIn(Object.keys(values)));
  const unpaid = items.filter(({ id, locked }) => locked && chosen.includes(id)).length;
  return (
    <Form method="post" className="grid grid-cols-1 gap-6">
      <div className="flex items-start gap-2">
        <TextField
          type="search"
          name="q"
          label={t('fields.query')}
          hideLabel
          placeholder={t('fields.query')}
          maxLength={chatLimits.query.max}
          defaultValue={values.q}
          className="flex-1"
        />
        <IconButton
          type="submit"
          formMethod="get"
          variant="grey"
          icon={Search}
          label={t('create.search')}
          className="mt-0.5"
        />
      </div>
      <fieldset className="min-w-0">
        <legend className="mb-3 type-label">{t('fields.characterIds')}</legend>
        {items.length === 0 && <EmptyState icon={Search} title={t('create.empty')} />}
        <div className="grid grid-cols-3 gap-x-3 gap-y-4 sm:grid-cols-4 lg:grid-cols-6">
          {items.map((candidate) => (
            <Candidate
              key={candidate.id}
              candidate={candidate}
              quote={startQuote}
              checked={chosen.includes(candidate.id)}
              onChange={(checked) =>
                setChosen((ids) =>
                  checked ? [...ids, candidate.id] : ids.filter((id) => id !== candidate.id),
                )
              }
            />
          ))}
        </div>
      </fieldset>
      <fieldset className="grid min-w-0 gap-3 sm:grid-cols-2">
        <legend className="mb-3 type-label">{t('fields.mode')}</legend>
        {groupModes.map((mode) => (
          <OptionCard
            key={mode}
            name="mode"
            value={mode}
            title={t(`modes.${mode}.name`)}
            description={t(`modes.${mode}.description`)}
            defaultChecked={mode === (values.mode === 'simple' ? 'simple' : 'advanced')}
          />
        ))}
      </fieldset>
      <div>
        <TextField
          name="title"
          label={t('fields.title')}
          placeholder={t('create.titleExample')}
          limit={groupLimits.title.max}
          defaultValue={values.title}
          error={failure?.fields.title}
        />
        <Checkbox name="forceNew" label={t('create.forceNew')} defaultChecked={'forceNew' in values} />
      </div>
      <div className="sticky bottom-0 z-20 grid gap-2 bg-bg py-3">
        {failure && !failure.quote && <Notice tone="danger">{failure.message}</Notice>}
        <Button type="submit" variant="red" size="lg" pending={pending}>
          {t('create.action')}
          {unpaid > 0 && <QuoteLabel quote={{ ...startQuote, amount: startQuote.amount * unpaid }} />}
        </Button>
      </div>
      <PriceDialog failure={failure} title={t('create.confirm')} pending={pending} />
    </Form>
  );
}
