import { json } from '@remix-run/node';
import type { Params } from '@remix-run/react';
import { idParam } from '#app/features/novels/reading/params.server.ts';
import { contentKinds, type ContentKind } from '#domain/site/reports.ts';

export function contentOf(params: Params): { kind: ContentKind; id: string } {
  const kind = contentKinds.find((candidate) => candidate === params.kind);
  if (!kind) throw json({}, 404);
  return { kind, id: params.id === 'test' ? params.id : idParam(params.id) };
}
