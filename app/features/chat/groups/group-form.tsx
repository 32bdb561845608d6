import { useSearchParams } from '@remix-run/react';
import { Search } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { PriceDialog } from '#app/features/billing/wallet/price-dialog.tsx';
import { QuoteLabel } from '#app/features/billing/wallet/quote-label.tsx';
import type { Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { useActionResult } from '#app/lib/submission.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Checkbox } from '#app/ui/checkbox.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { Form } from '#app/ui/form.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { useForm } from '#app/ui/use-form.ts';
import { groupLimits } from '#domain/chat/limits.ts';
import { SearchField } from '../search-field.tsx';
import { Candidate, ModeField } from './fields.tsx';
import { chosenIn } from './member-field.ts';

type Candidates = Outputs['groups']['candidates'];

export function GroupForm({ items, startQuote }: Candidates): ReactElement {
  const { t } = useTranslation('groups');
  const form = useForm();
  const [search] = useSearchParams();
  const rejection = useActionResult<Rejection>();
  const { pending } = form;
  const failure = rejection?.failure;
  const values = rejection?.values ?? Object.fromEntries(search);
  const [chosen, setChosen] = useState(() => chosenIn(Object.keys(values)));
  const unpaid = items.filter(({ id, locked }) => locked && chosen.includes(id)).length;
  const { listPrice, asset, balance } = startQuote;
  const due = listPrice.amount * (unpaid - (asset === 'free' ? balance : 0));
  const total = due > 0 ? { ...startQuote, asset: listPrice.currency, amount: due } : startQuote;
  return (
    <Form form={form} className="grid grid-cols-1 gap-6">
      <SearchField label={t('fields.query')} action={t('create.search')} defaultValue={values.q} />
      <fieldset className="min-w-0">
        <legend className="mb-3 type-label">{t('fields.characterIds')}</legend>
        {items.length === 0 && <EmptyState icon={Search} title={t('create.empty')} />}
        <div className="grid grid-cols-3 gap-x-3 gap-y-4 sm:grid-cols-4 lg:grid-cols-6">
          {items.map((candidate) => (
            <Candidate
              key={candidate.id}
              candidate={candidate}
              note={candidate.locked && <QuoteLabel quote={startQuote} />}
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
      <ModeField mode={values.mode} />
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
      <div className="sticky action-bar grid gap-2 py-3">
        {failure && !failure.quote && <Notice tone="danger">{failure.message}</Notice>}
        <Button type="submit" variant="red" size="lg" pending={pending}>
          {t('create.action')}
          {unpaid > 0 && <QuoteLabel quote={total} />}
        </Button>
      </div>
      <PriceDialog failure={failure} title={t('create.confirm')} pending={pending} />
    </Form>
  );
}
