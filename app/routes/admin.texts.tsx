import type { ActionFunctionArgs, AppLoadContext, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { act, field, load, type Rejection } from '#app/lib/action.server.ts';
import type { Inputs } from '#app/lib/api.ts';
import { freshen } from '#app/lib/drafts/drafts.server.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import { requireRole } from '#app/lib/require-role.server.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { Card } from '#app/ui/card.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Tabs } from '#app/ui/tabs.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import { isLocale, localeNames, locales, type Locale } from '#domain/locale.ts';
import { siteTextLimits, siteTextNames, type SiteTextName } from '#domain/site/texts.ts';

interface TextsData {
  locale: Locale;
  texts: { name: SiteTextName; body: string }[];
}

/** Empty where the site falls back to another language. */
async function bodyOf({ api }: AppLoadContext, which: Inputs['site']['text']): Promise<string> {
  const { locale, body } = await api.site.text(which);
  return locale === which.locale ? body : '';
}

export async function loader(args: LoaderFunctionArgs): Promise<TextsData> {
  const { request, context } = args;
  await requireRole(args, 'admin');
  const chosen = new URL(request.url).searchParams.get('locale');
  const locale = isLocale(chosen) ? chosen : context.locale;
  const texts = siteTextNames.map(async (name) => ({ name, body: await bodyOf(context, { name, locale }) }));
  return { locale, texts: await load(request, () => Promise.all(texts)) };
}

export function action({ request, context }: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return act(request, async (form) => {
    const input = { name: field(form, 'intent'), locale: field(form, 'locale') } as Omit<
      Inputs['site']['setText'],
      'body'
    >;
    freshen(context, form, { body: await bodyOf(context, input) });
    await context.api.site.setText({ ...input, body: field(form, 'body') });
    return redirectWithFlash(`/admin/texts?locale=${input.locale}`, context.t('admin:saved'));
  });
}

export default function SiteTexts(): ReactElement {
  const { t } = useTranslation('admin');
  const { locale, texts } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader title={t('sections.texts')} description={t('texts.intro')} />
      <Tabs
        label={t('sections.texts')}
        className="mb-4"
        tabs={locales.map((each) => ({
          to: `?locale=${each}`,
          label: localeNames[each],
          current: each === locale,
        }))}
      />
      <div key={locale} className="grid grid-cols-1 gap-4">
        {texts.map(({ name, body }) => (
          <Card key={name}>
            <ActionForm intent={name} hidden={{ locale }} stored={{ body }} keepsDraft submit={t('save')}>
              {(fieldOf) => (
                <TextArea
                  {...fieldOf('body')}
                  lang={locale}
                  label={t(`texts.${name}`)}
                  rows={name === 'footer' ? 4 : 12}
                  limit={siteTextLimits[name === 'footer' ? name : 'policy']}
                />
              )}
            </ActionForm>
          </Card>
        ))}
      </div>
    </>
  );
}
