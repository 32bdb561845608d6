import type { ActionFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { changeCast } from '#app/features/characters/cast/cast.server.ts';
import { Members } from '#app/features/characters/cast/members.tsx';
import { Relationships } from '#app/features/characters/cast/relationships.tsx';
import { castTexts, type CastData } from '#app/features/characters/cast/types.ts';
import { act, type Rejection } from '#app/lib/action.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';

export { loadCast as loader } from '#app/features/characters/cast/cast.server.ts';

export const handle: RouteHandle = { i18n: castTexts };

export function action(args: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return act(args.request, (form) => changeCast(args, form));
}

export default function CastSettings(): ReactElement {
  const data = useLoaderData<CastData>();
  return (
    <div className="grid grid-cols-1 gap-4">
      <Members data={data} withPersonas />
      <Relationships cast={data.cast} />
    </div>
  );
}
