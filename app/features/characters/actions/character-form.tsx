import { useLocation, useNavigate } from '@remix-run/react';
import { useEffect, type ComponentType, type ReactElement, type ReactNode } from 'react';
import { Form, type FormProps } from '#app/ui/form.tsx';
import { toast } from '#app/ui/toast.ts';
import { useForm, type FormOptions, type FormState } from '#app/ui/use-form.ts';
import { useHydrated } from '#app/ui/use-hydrated.ts';
import type { Intent, Outcome } from './intents.server.ts';

interface CharacterFormProps extends Pick<FormOptions, 'stored' | 'hidden'> {
  intent: Intent;
  id: string;
  /** Where a success leads. With JavaScript, `onDone` is used instead if given. */
  doneTo?: string;
  onDone?: (outcome: Outcome) => void;
  /** Lays the form out, as a `DraftForm` does. Lists of characters then need not load that. */
  as?: ComponentType<FormProps>;
  /** Names its draft. */
  name?: string;
  className?: string;
  /** A function shows the failure itself. Otherwise it is a toast. */
  children: ReactNode | ((state: FormState) => ReactNode);
}

const briefIntents: Intent[] = ['visibility', 'vary', 'activate', 'favourites'];
const briefToastMs = 2000;

/** Changes a character from any page. Without JavaScript it posts to its own page, whose action must be `characterAction`. */
export function CharacterForm({
  intent,
  id,
  stored,
  hidden,
  doneTo,
  onDone,
  as: Element = Form,
  children,
  ...props
}: CharacterFormProps): ReactElement {
  const hydrated = useHydrated();
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const showsFailure = typeof children === 'function';
  const form = useForm<Outcome>({
    intent,
    hidden: { id, ...hidden },
    stored,
    inPlace: true,
    once: true,
    toastsFailure: !showsFailure,
    onDone(outcome) {
      if (!outcome) return;
      if (outcome.goTo) navigate(outcome.goTo, { preventScrollReset: true });
      else if (onDone) onDone(outcome);
      else if (doneTo) navigate(doneTo, { replace: true, preventScrollReset: true });
    },
  });

  // At once, since the form may be gone by the time that the page has read its data again.
  const { data } = form.fetcher;
  useEffect(() => {
    if (!data || 'failure' in data || !data.message) return;
    const isBrief = briefIntents.includes(intent) && !data.needsReading;
    toast.success(data.message, isBrief ? { duration: briefToastMs } : {});
  }, [data, intent]);

  return (
    <Element
      {...props}
      form={form}
      action={hydrated ? '/character/actions' : undefined}
      encType={intent === 'upload' ? 'multipart/form-data' : undefined}
      preventScrollReset={doneTo?.split('?')[0] === pathname}
    >
      {doneTo && <input type="hidden" name="doneTo" value={doneTo} />}
      {showsFailure && <input type="hidden" name="showsFailure" value="1" />}
      {showsFailure ? children(form) : children}
    </Element>
  );
}
