import { Search } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '#app/ui/icon-button.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { chatLimits } from '#domain/chat/limits.ts';

interface SearchFieldProps {
  label: string;
  /** The button's name. */
  action: string;
  defaultValue: string | undefined;
}

/** Sends `q` by GET, whatever the method of the form around it. */
export function SearchField({ label, action, defaultValue }: SearchFieldProps): ReactElement {
  return (
    <div className="flex items-start gap-2">
      <TextField
        type="search"
        name="q"
        label={label}
        hideLabel
        placeholder={label}
        maxLength={chatLimits.query.max}
        defaultValue={defaultValue}
        className="flex-1"
      />
      <IconButton
        type="submit"
        formMethod="get"
        variant="grey"
        icon={Search}
        label={action}
        className="mt-0.5"
      />
    </div>
  );
}
