import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '#app/ui/icon-button.tsx';
import { QuickForm, useQuickAction } from '../quick-form.tsx';

export function RemoveButton({
  label,
  fields,
}: {
  label: string;
  fields: Record<string, string>;
}): ReactElement {
  const fetcher = useQuickAction();
  return (
    <QuickForm fetcher={fetcher} fields={fields}>
      <IconButton type="submit" icon={X} label={label} disabled={fetcher.state !== 'idle'} />
    </QuickForm>
  );
}
