import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { change, numberOrNull, wordingOf } from '#app/features/billing/admin/form.server.ts';
import { field, load } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { useRootData } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { Badge } from '#app/ui/badge.tsx';
import { Card } from '#app/ui/card.tsx';
import { Link } from '#app/ui/link.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import type { FieldOf } from '#app/ui/use-form.ts';
import { wordingIn } from '#domain/billing/pricing.ts';
import { discoveryRules } from '#domain/community/discovery.ts';
import { characterPath } from '#domain/community/paths.ts';
import { localeNames, locales } from '#domain/locale.ts';
import { novelPath } from '#domain/novels/reading/paths.ts';

export const handle: RouteHandle = { i18n: ['discovery'] };

type Shelf = Outputs['discovery']['shelves'][number];

export function loader({ request, context }: LoaderFunctionArgs): Promise<Shelf[]> {
  return load(request, () => context.api.discovery.shelves());
}

export function action(args: ActionFunctionArgs): Promise<Response> {
  const { discovery } = args.context.api;
  return change(args, (form) => {
    const id = field(form, 'id') || field(form, 'requestId');
    switch (field(form, 'intent')) {
      case 'shelve':
        return discovery.shelve({ id, work: field(form, 'work') });
      case 'unshelve':
        return discovery.unshelve({ id, workId: field(form, 'workId') });
      case 'remove':
        return discovery.removeShelf({ id });
      default:
        return discovery.saveShelf({
          id,
          title: wordingOf(form, 'title'),
          place: numberOrNull(form, 'place') ?? undefined,
        });
    }
  });
}

function ShelfFields({ of, shelf, place }: { of: FieldOf; shelf?: Shelf; place?: number }): ReactElement {
  const { t } = useTranslation('discovery');
  return (
    <div className="grid grid-cols-1 gap-4 sm:grid-cols-3">
      {locales.map((locale) => (
        <TextField
          key={locale}
          {...of(`title.${locale}`, shelf?.title[locale])}
          label={t('shelves.titleIn', { language: localeNames[locale] })}
          limit={discoveryRules.shelfTitle}
        />
      ))}
      <TextField {...of('place', place?.toString())} label={t('fields.place')} inputMode="numeric" />
    </div>
  );
}

function ShelfCard({ shelf, place }: { shelf: Shelf; place: number }): ReactElement {
  const { t } = useTranslation('discovery');
  const { locale } = useRootData();
  const { id, title, works } = shelf;
  return (
    <Card as="article" title={wordingIn(title, locale)}>
      <ul className="mb-4 divide-y empty:hidden">
        {works.map(({ kind, id: workId, name }) => (
          <li key={workId} className="flex items-center gap-3 py-2">
            <Badge>{t(`kinds.${kind}`)}</Badge>
            <span className="min-w-0 flex-1 truncate">
              {name === null ? (
                <span className="text-text-3">{t('shelves.gone')}</span>
              ) : (
                <Link to={kind === 'novel' ? novelPath(workId) : characterPath(workId)} className="underline">
                  {name}
                </Link>
              )}
            </span>
            <ActionForm
              intent="unshelve"
              hidden={{ id, workId }}
              submit={t('shelves.unshelve')}
              variant="grey"
            />
          </li>
        ))}
      </ul>
      <ActionForm intent="shelve" hidden={{ id }} submit={t('shelves.shelve')}>
        {(of) => <TextField {...of('work')} label={t('fields.work')} hint={t('shelves.workHint')} />}
      </ActionForm>
      <ActionForm
        key={place}
        intent="save"
        hidden={{ id }}
        submit={t('shelves.save')}
        className="mt-6 border-t pt-6"
      >
        {(of) => <ShelfFields of={of} shelf={shelf} place={place} />}
      </ActionForm>
      <ActionForm
        intent="remove"
        hidden={{ id }}
        submit={t('shelves.remove')}
        variant="grey"
        className="mt-3"
      />
    </Card>
  );
}

export default function Shelves(): ReactElement {
  const { t } = useTranslation(['discovery', 'admin']);
  const shelves = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title={t('admin:sections.shelves')}
        description={t('shelves.lead', { shelves: discoveryRules.shelves, works: discoveryRules.shelved })}
      />
      <div className="grid grid-cols-1 gap-4">
        {shelves.map((shelf, index) => (
          <ShelfCard key={shelf.id} shelf={shelf} place={index + 1} />
        ))}
        {shelves.length < discoveryRules.shelves && (
          <Card title={t('shelves.new')}>
            <ActionForm intent="add" submit={t('shelves.add')} variant="red">
              {(of) => <ShelfFields of={of} />}
            </ActionForm>
          </Card>
        )}
      </div>
    </>
  );
}
