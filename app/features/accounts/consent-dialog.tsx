import { useLocation } from '@remix-run/react';
import { useEffect, type ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import { Form } from '#app/ui/form.tsx';
import { useForm } from '#app/ui/use-form.ts';
import type { ConsentKind } from '#domain/accounts/sign-up.ts';
import { ConsentFields, NewTabLink } from './consent-fields.tsx';

/** Someone who does not agree can still read the policies, ask, stop paying and leave. An admin can finish the texts. */
const openPages =
  /^\/(terms|privacy|refunds|youth-policy|support|subscription|payment-history|settings\/data|admin\/texts)(\/|$)/;

/** Lies over the page, which keeps its place and whatever has been typed into it. */
export default function ConsentDialog({ due }: { due: ConsentKind[] }): ReactElement | null {
  const { t } = useTranslation(['accounts', 'common']);
  const { pathname, search } = useLocation();
  const form = useForm({ inPlace: true, hidden: { asked: due.join(), returnTo: pathname + search } });
  const isShown = !openPages.test(pathname);
  // It can open while someone is typing, and their next space and Enter must not tick a box and agree.
  useEffect(() => form.ref.current?.focus(), [form.ref, isShown]);
  if (!isShown) return null;
  return (
    <Dialog title={t('consents.askTitle')} description={t('consents.askIntro')}>
      <Form
        form={form}
        action="/consent"
        preventScrollReset
        tabIndex={-1}
        className="grid gap-4 outline-hidden"
      >
        <ConsentFields kinds={due} values={form.values} errors={form.failure?.fields} />
        <FormError failure={form.failure} />
        <Button type="submit" variant="red" size="lg" pending={form.pending}>
          {t('consents.continue')}
        </Button>
      </Form>
      <div className="mt-3 flex flex-wrap items-center justify-between gap-x-4">
        <NewTabLink to="/settings/data" label={t('consents.leave')} />
        <form method="post" action="/logout">
          <Button type="submit" variant="quiet">
            {t('common:nav.logout')}
          </Button>
        </form>
      </div>
    </Dialog>
  );
}
