import { Form, useSearchParams } from '@remix-run/react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { TextField } from '#app/ui/text-field.tsx';

/** Puts `query` in the address. */
export function FilterForm({ label, children }: { label: string; children?: ReactNode }): ReactElement {
  const { t } = useTranslation('common');
  const [search] = useSearchParams();
  return (
    <Form className="mb-4 flex items-start gap-2">
      {children}
      <TextField
        name="query"
        type="search"
        label={label}
        placeholder={label}
        hideLabel
        maxLength={254}
        defaultValue={search.get('query') ?? ''}
        className="min-w-0 flex-1"
      />
      <Button type="submit" variant="ink" className="min-h-12">
        {t('search.label')}
      </Button>
    </Form>
  );
}
