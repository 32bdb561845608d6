import type { ReactElement } from 'react';
import { useSite } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Checkbox } from '#app/ui/checkbox.tsx';
import type { ConsentKind } from '#domain/accounts/sign-up.ts';

const policyPaths: Record<ConsentKind, string> = {
  terms: '/terms',
  privacy: '/privacy',
  overseas: '/privacy#overseas',
  marketing: '/privacy#marketing',
};

/** In a new tab, so that what has been typed on this page stays. */
export function NewTabLink({
  to,
  label,
  about,
}: {
  to: string;
  label: string;
  about?: string;
}): ReactElement {
  const { t } = useTranslation('accounts');
  return (
    <a
      href={to}
      target="_blank"
      rel="noreferrer"
      className="flex min-h-touch min-w-touch shrink-0 items-center justify-end text-sm text-text-2 underline underline-offset-4"
    >
      {label}
      <span className="sr-only">
        {' '}
        {about} {t('signup.newTab')}
      </span>
    </a>
  );
}

export function PolicyLink({ kind }: { kind: ConsentKind }): ReactElement {
  const { t } = useTranslation('accounts');
  return <NewTabLink to={policyPaths[kind]} label={t('consents.read')} about={t(`consents.kinds.${kind}`)} />;
}

interface ConsentFieldsProps {
  kinds: readonly ConsentKind[];
  values: Record<string, string> | undefined;
  errors: Record<string, string> | undefined;
}

/** A box for each consent, none of them ticked beforehand. */
export function ConsentFields({ kinds, values, errors }: ConsentFieldsProps): ReactElement {
  const { t } = useTranslation('accounts');
  const { policyEdition } = useSite();
  return (
    // A tick is for the wording that was in force when it was made.
    <div key={policyEdition}>
      <input type="hidden" name="edition" value={policyEdition} />
      {kinds.map((kind) => (
        <div key={kind} className="flex items-start justify-between gap-3">
          <Checkbox
            name={kind}
            required={kind !== 'marketing'}
            label={t(kind === 'marketing' ? 'consents.optional' : 'consents.required', {
              name: t(`consents.kinds.${kind}`),
            })}
            defaultChecked={values?.edition === policyEdition && Boolean(values[kind])}
            error={errors?.[kind]}
          />
          <PolicyLink kind={kind} />
        </div>
      ))}
    </div>
  );
}
