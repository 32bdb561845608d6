import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { Heart } from 'lucide-react';
import type { ReactElement } from 'react';
import { Shelf } from '#app/features/novels/reading/library/shelf.tsx';
import { NovelGrid } from '#app/features/novels/reading/novel-grid.tsx';
import { cursorOf, load } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';

export function loader({ request, context }: LoaderFunctionArgs): Promise<Outputs['reading']['favorites']> {
  return load(request, () => context.api.reading.favorites(cursorOf(request)));
}

export default function Favorites(): ReactElement {
  const page = useLoaderData<typeof loader>();
  return (
    <Shelf name="favorites" icon={Heart} page={page}>
      <NovelGrid items={page.items} eager />
    </Shelf>
  );
}
