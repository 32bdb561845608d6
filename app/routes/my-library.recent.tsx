import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { History } from 'lucide-react';
import type { ReactElement } from 'react';
import { RemoveButton } from '#app/features/novels/reading/library/remove-button.tsx';
import { Shelf, shelfRows } from '#app/features/novels/reading/library/shelf.tsx';
import { quickly } from '#app/features/novels/reading/quickly.server.ts';
import { ResumeRow } from '#app/features/novels/reading/resume-row.tsx';
import { act, cursorOf, field, load } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';

export function loader({ request, context }: LoaderFunctionArgs): Promise<Outputs['reading']['recent']> {
  return load(request, () => context.api.reading.recent(cursorOf(request)));
}

export function action({ request, context: { api } }: ActionFunctionArgs): Promise<Response> {
  return act(request, (form) =>
    quickly(request, form, api.reading.forgetRecent({ novelId: field(form, 'novelId') })),
  );
}

export default function Recent(): ReactElement {
  const { t } = useTranslation('reading');
  const page = useLoaderData<typeof loader>();
  return (
    <Shelf name="recent" icon={History} page={page}>
      <ul className={shelfRows}>
        {page.items.map((read) => (
          <li key={read.novel.id}>
            <ResumeRow read={read} className="flex-1" />
            <RemoveButton label={t('library.forget')} fields={{ novelId: read.novel.id }} />
          </li>
        ))}
      </ul>
    </Shelf>
  );
}
