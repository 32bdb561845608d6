import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { MuteForm } from '#app/features/community/audience/mute-form.tsx';
import { load, optionalField } from '#app/lib/action.server.ts';
import type { Inputs, Outputs } from '#app/lib/api.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Avatar } from '#app/ui/avatar.tsx';
import { Button } from '#app/ui/button.tsx';
import { Card } from '#app/ui/card.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { Link } from '#app/ui/link.tsx';
import { NextPageLink } from '#app/ui/next-page-link.tsx';
import { QuickForm } from '#app/ui/quick-form.tsx';
import { imageSource } from '#domain/base/images.ts';
import { authorPath } from '#domain/novels/reading/paths.ts';

export { audienceAction as action } from '#app/features/community/audience/audience.server.ts';

export const handle: RouteHandle = { i18n: ['audience'] };

type List = Inputs['audience']['ties']['list'];
type Ties = Outputs['audience']['ties'];

export function loader({ request, context }: LoaderFunctionArgs): Promise<Record<List, Ties>> {
  const search = new URL(request.url).searchParams;
  const read = (list: List): Promise<Ties> =>
    context.api.audience.ties({ list, cursor: optionalField(search, list) });
  return load(request, async () => ({ following: await read('following'), muted: await read('muted') }));
}

function Row({ list, tie }: { list: List; tie: Ties['items'][number] }): ReactElement {
  const { t } = useTranslation('audience');
  const { id, name, photo, username, isBlock } = tie;
  return (
    <li className="flex items-center gap-3 py-2">
      <Avatar name={name} {...imageSource(photo, 80)} />
      <span id={`${list}-${id}`} className="min-w-0 flex-1 truncate type-label">
        {username ? (
          <Link to={authorPath(username)} className="block truncate py-3 hover:underline">
            {name}
          </Link>
        ) : (
          name
        )}
      </span>
      {list === 'following' ? (
        <QuickForm intent="follow" hidden={{ id, on: 'false' }}>
          <Button type="submit" aria-describedby={`${list}-${id}`}>
            {t('unfollow')}
          </Button>
        </QuickForm>
      ) : (
        <MuteForm memberId={id} level="none">
          <Button type="submit" aria-describedby={`${list}-${id}`}>
            {t(isBlock ? 'undo.block' : 'undo.mute')}
          </Button>
        </MuteForm>
      )}
    </li>
  );
}

export default function People(): ReactElement {
  const { t } = useTranslation('audience');
  const lists = useLoaderData<typeof loader>();
  return (
    <div className="grid grid-cols-1 gap-4">
      {(['following', 'muted'] as const).map((list) => (
        <Card key={list} id={list} as="section" title={t(`lists.${list}.title`)} className="scroll-mt-24">
          <p className="mb-2 type-small text-text-3">{t(`lists.${list}.note`)}</p>
          {lists[list].items.length === 0 && (
            <EmptyState icon={Users} title={t(`lists.${list}.empty`)} className="py-8!" />
          )}
          <ul className="divide-y">
            {lists[list].items.map((tie) => (
              <Row key={tie.id} list={list} tie={tie} />
            ))}
          </ul>
          <NextPageLink cursor={lists[list].nextCursor} name={list} hash={`#${list}`} />
        </Card>
      ))}
    </div>
  );
}
