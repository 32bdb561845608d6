import { CircleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

export function FieldError({ id, children }: { id?: string; children: ReactNode }): ReactElement {
  return (
    <p id={id} role="alert" className="flex gap-1.5 type-small text-danger">
      <CircleAlert size={14} className="mt-[3px]" />
      {children}
    </p>
  );
}
