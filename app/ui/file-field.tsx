import { useState, type ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { megabyte } from '#domain/bodies.ts';
import { Field, type FieldProps } from './field.tsx';

interface FileFieldProps extends FieldProps {
  name: string;
  accept?: string;
  required?: boolean;
  /** A larger file is refused before it is sent. */
  maxBytes: number;
  onFile?: (file: File | undefined) => void;
}

export function FileField({
  name,
  accept,
  required,
  maxBytes,
  onFile,
  error,
  ...field
}: FileFieldProps): ReactElement {
  const { t } = useTranslation('common');
  const [tooLarge, setTooLarge] = useState(false);
  return (
    <Field {...field} error={tooLarge ? t('ui.fileTooLarge', { max: maxBytes / megabyte }) : error}>
      {(control) => (
        <input
          {...control}
          {...{ name, accept, required }}
          type="file"
          className="block w-full rounded-control text-sm text-text-2 file:mr-3 file:min-h-touch file:cursor-pointer file:rounded-control file:bg-fill-strong file:px-4 file:type-label file:text-text"
          onChange={({ target }) => {
            const isTooLarge = (target.files?.[0]?.size ?? 0) > maxBytes;
            if (isTooLarge) target.value = '';
            setTooLarge(isTooLarge);
            onFile?.(target.files?.[0]);
          }}
        />
      )}
    </Field>
  );
}
