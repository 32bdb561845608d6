import type { ReactElement } from 'react';
import type { Failure } from '#domain/failure.ts';
import { Notice } from './notice.tsx';

/** A failure that belongs to no field. The fields show the others. A stale form is shown the newer texts. */
export function FormError({ failure }: { failure: Failure | undefined }): ReactElement | null {
  if (!failure || Object.keys(failure.fields).length > 0) return null;
  return (
    <Notice tone="danger">
      {failure.message}
      {Object.entries(failure.current ?? {}).map(([name, text]) => (
        <blockquote
          key={name}
          className="mt-2 border-l-2 border-current pl-3 whitespace-pre-wrap text-text empty:hidden"
        >
          {text}
        </blockquote>
      ))}
    </Notice>
  );
}
