import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { shopLink } from '#app/features/billing/shop/open-shop.ts';
import { paymentOf } from '#app/features/billing/wallet/payment.server.ts';
import { useNovel } from '#app/features/novels/reading/novel/use-novel.ts';
import { idParam } from '#app/features/novels/reading/params.server.ts';
import { act, failureOf, field, load, numberField, optionalField } from '#app/lib/action.server.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Button } from '#app/ui/button.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import { Form } from '#app/ui/form.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { Price } from '#app/ui/price.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { useForm } from '#app/ui/use-form.ts';
import { tipLimits } from '#domain/earnings/limits.ts';
import { episodePath, novelPath } from '#domain/novels/reading/paths.ts';

export const handle: RouteHandle = { i18n: ['tips'] };

function placeOf({ request, params }: LoaderFunctionArgs): {
  novelId: string;
  episodeId?: string;
  back: string;
} {
  const novelId = idParam(params.novelId);
  const episode = optionalField(new URL(request.url).searchParams, 'episode');
  const episodeId = episode && idParam(episode);
  return {
    novelId,
    episodeId,
    back: episodeId ? `${episodePath(novelId, episodeId)}#end` : novelPath(novelId),
  };
}

export function loader(
  args: LoaderFunctionArgs,
): Promise<{ back: string; balance: number; refusal?: string }> {
  const { novelId, back } = placeOf(args);
  return load(args.request, async () => {
    try {
      return { back, ...(await args.context.api.tips.offer({ novelId })) };
    } catch (error) {
      const { code, message } = failureOf(error);
      if (!code.startsWith('tips.')) throw error;
      return { back, balance: 0, refusal: message };
    }
  });
}

export function action(args: ActionFunctionArgs): Promise<Response> {
  const { api, t } = args.context;
  const { back, ...place } = placeOf(args);
  return act(args.request, async (form) => {
    const amount = numberField(form, 'amount');
    await api.tips.send({
      ...place,
      requestId: paymentOf(form).requestId,
      amount,
      message: field(form, 'message'),
    });
    return redirectWithFlash(back, t('tips:sent', { amount }));
  });
}

function TipForm({ balance }: { balance: number }): ReactElement {
  const { t } = useTranslation('tips');
  const form = useForm({ once: true });
  const { min, max, usual } = tipLimits;
  return (
    <Form form={form} replace className="grid gap-4">
      <div className="flex items-center gap-2 rounded-card bg-fill py-1.5 pr-1.5 pl-4">
        <span className="mr-auto text-text-2">{t('balance')}</span>
        <Price currency="cash" amount={balance} />
        <ButtonLink {...shopLink('cash')} target="_blank" variant="quiet">
          {t('topUp')}
        </ButtonLink>
      </div>
      <TextField
        {...form.field('amount', String(usual))}
        inputMode="numeric"
        required
        label={t('fields.amount')}
        hint={t('amountHint', { min, max })}
      />
      <TextField
        {...form.field('message')}
        autoComplete="off"
        label={t('fields.message')}
        hint={t('messageHint')}
        limit={tipLimits.message}
      />
      <FormError failure={form.failure} />
      <Button type="submit" variant="red" size="lg" pending={form.pending}>
        {t('send')}
      </Button>
    </Form>
  );
}

export default function Tip(): ReactElement {
  const { t } = useTranslation('tips');
  const { back, balance, refusal } = useLoaderData<typeof loader>();
  return (
    <Dialog title={t('title')} description={useNovel().title} closeTo={back}>
      {refusal ? <Notice>{refusal}</Notice> : <TipForm balance={balance} />}
    </Dialog>
  );
}
