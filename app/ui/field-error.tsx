import { CircleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { alertProps } from './alert.ts';

export function FieldError({ id, children }: { id?: string; children: ReactNode }): ReactElement {
  return (
    <p id={id} {...alertProps} className="flex scroll-my-3 gap-1.5 type-small text-danger outline-none">
      <CircleAlert size={14} className="mt-[3px]" />
      {children}
    </p>
  );
}
