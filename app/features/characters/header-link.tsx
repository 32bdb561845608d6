import { Plus } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';

type HeaderLinkProps = ComponentProps<typeof ButtonLink> & { label: string };

/** Beside a list's title. A phone shows its icon alone, which leaves the screen to the cards. */
export function HeaderLink({ label, ...props }: HeaderLinkProps): ReactElement {
  return (
    <ButtonLink
      {...props}
      size="lg"
      title={label}
      className="shrink-0 max-sm:min-h-touch max-sm:w-touch max-sm:px-0"
    >
      <span className="max-sm:sr-only">{label}</span>
    </ButtonLink>
  );
}

export function CreateLink(): ReactElement {
  const { t } = useTranslation('characters');
  return <HeaderLink to="/character/create?new=true" variant="red" icon={Plus} label={t('createAction')} />;
}
