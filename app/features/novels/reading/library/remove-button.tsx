import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '#app/ui/icon-button.tsx';
import { QuickForm } from '#app/ui/quick-form.tsx';

export function RemoveButton({
  label,
  fields,
}: {
  label: string;
  fields: Record<string, string>;
}): ReactElement {
  return (
    <QuickForm hidden={fields}>
      {(form) => <IconButton type="submit" icon={X} label={label} disabled={form.pending} />}
    </QuickForm>
  );
}
