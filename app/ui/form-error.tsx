import type { ReactElement } from 'react';
import type { Failure } from '#domain/failure.ts';
import { Notice } from './notice.tsx';

/** A failure that belongs to no field. The fields show the others. */
export function FormError({ failure }: { failure: Failure | undefined }): ReactElement | null {
  if (!failure || Object.keys(failure.fields).length > 0) return null;
  return <Notice tone="danger">{failure.message}</Notice>;
}
