import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { FileUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { CardPreview } from '#app/features/characters/cards/card-preview.tsx';
import {
  importPreviews,
  stageFiles,
  type ImportReport,
} from '#app/features/characters/cards/import.server.ts';
import { act, field, load, type Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useActionResult } from '#app/lib/submission.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Button } from '#app/ui/button.tsx';
import { Form } from '#app/ui/form.tsx';
import { Link } from '#app/ui/link.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';
import { useForm } from '#app/ui/use-form.ts';
import { cardEditLimits } from '#domain/characters/card-limits.ts';

export const handle: RouteHandle = { i18n: ['cards', 'characters'] };
export const meta = pageMeta('cards', (t) => t('import.title'));

export function loader({ request, context }: LoaderFunctionArgs): Promise<Outputs['cards']['staged']> {
  return load(request, () => context.api.cards.staged());
}

export function action({
  request,
  context: { api },
}: ActionFunctionArgs): Promise<(ImportReport & Pick<Rejection, 'values'>) | TypedResponse<Rejection>> {
  return act(request, async (form) => {
    if (form.has('files')) return { ...(await stageFiles(api, form)), values: {} };
    const values = Object.fromEntries([...form.keys()].map((name) => [name, field(form, name)]));
    if (!form.has('discard')) return { ...(await importPreviews(api, form)), values };
    await api.cards.discard({ id: field(form, 'discard') });
    return { imported: [], faults: [], values };
  });
}

export default function ImportCards(): ReactElement {
  const { t } = useTranslation('cards');
  const form = useForm();
  const secondForm = useForm();
  const staged = useLoaderData<typeof loader>();
  const result = useActionResult<typeof action>();
  const { pending } = form;
  const { imported, faults } = result && 'faults' in result ? result : { imported: [], faults: [] };
  const submit = (
    <Button type="submit" variant="red" size="lg" pending={pending}>
      {t('import.submit', { count: staged.length })}
    </Button>
  );
  return (
    <Page canvas width="read">
      <PageHeader
        title={t('import.title')}
        description={t('import.lead')}
        action={<ButtonLink to="/my-characters">{t('import.toVault')}</ButtonLink>}
      />
      <div className="grid grid-cols-1 gap-4">
        <Form
          form={form}
          noValidate={false}
          encType="multipart/form-data"
          className="grid justify-items-center gap-3 rounded-card border-2 border-dashed border-line-strong bg-surface p-6 text-center"
        >
          <FileUp size={28} className="text-text-3" />
          <label className="grid max-w-full justify-items-center gap-3">
            <span className="type-h3">{t('import.files')}</span>
            <input
              type="file"
              name="files"
              multiple
              required
              className="w-full text-sm file:mr-3 file:min-h-touch file:rounded-control file:bg-fill file:px-4 file:type-label"
            />
          </label>
          <p className="type-small text-text-3">{t('import.limits', { max: cardEditLimits.staged })}</p>
          <Button type="submit" variant="ink" pending={pending}>
            {t('import.preview')}
          </Button>
        </Form>
        {result && 'failure' in result && <Notice tone="danger">{result.failure.message}</Notice>}
        {faults
          .filter(({ source }) => !staged.some(({ id }) => id === source))
          .map(({ source, message }, index) => (
            <Notice key={index} tone="danger" title={source}>
              {message}
            </Notice>
          ))}
        {imported.map(({ id, name, isActive }) => (
          <Notice key={id} tone="success">
            {t(isActive ? 'import.done' : 'import.doneInactive', { name })}{' '}
            <Link to={`/characters/${id}`} className="font-bold underline">
              {t('import.open', { name })}
            </Link>
          </Notice>
        ))}
        {staged.length > 0 && (
          <Form form={secondForm} className="grid grid-cols-1 gap-4">
            {/* First, so that Enter in a field imports rather than discards. */}
            <div className="mt-4 flex items-center justify-between gap-3">
              <h2 className="type-h2">{t('preview.title')}</h2>
              {submit}
            </div>
            <ul className="grid grid-cols-1 gap-4">
              {staged.map((card) => (
                <CardPreview
                  key={card.id}
                  card={card}
                  values={result?.values ?? {}}
                  fault={faults.find(({ source }) => source === card.id)?.message}
                />
              ))}
            </ul>
          </Form>
        )}
      </div>
    </Page>
  );
}
