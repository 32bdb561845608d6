import { useState, type ComponentProps, type ReactElement } from 'react';
import type { Rejection } from '#app/lib/action.server.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { TextField } from '#app/ui/text-field.tsx';
import { useAvailability, type UniqueField } from './use-availability.ts';

interface UniqueTextFieldProps extends Omit<ComponentProps<typeof TextField>, 'label'> {
  name: UniqueField;
  rejection: Rejection | undefined;
  /** Whether a value is far enough along to judge while it is still being typed. */
  looksFinished: (value: string) => boolean;
}

/** A field that says, as it is typed, whether its value is still free. */
export function UniqueTextField({
  name,
  rejection,
  looksFinished,
  hint,
  ...props
}: UniqueTextFieldProps): ReactElement {
  const { t } = useTranslation('accounts');
  const [typed, setTyped] = useState<string>();
  const [left, setLeft] = useState(false);
  const answer = useAvailability(name, typed && (left || looksFinished(typed)) ? typed : '');

  const submitted = rejection?.values[name];
  const refusal = typed === undefined || typed === submitted ? rejection?.failure.fields[name] : undefined;
  const known = answer === 'unknown' ? undefined : answer;
  return (
    <TextField
      name={name}
      label={t(`fields.${name}`)}
      required
      defaultValue={submitted}
      hint={answer === 'unknown' ? t('signup.checkFailed') : hint}
      error={refusal ?? known?.message ?? undefined}
      success={known?.available ? t(`signup.available.${name}`) : undefined}
      onChange={(event) => setTyped(event.target.value)}
      onBlur={() => setLeft(true)}
      {...props}
    />
  );
}
