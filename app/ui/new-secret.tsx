import { useEffect, useRef, type ReactElement } from 'react';
import { CopyButton } from './copy-button.tsx';
import { Notice } from './notice.tsx';

/** A token or a link that is shown once, to be copied. */
export function NewSecret({
  title,
  hint,
  secret,
}: Record<'title' | 'hint' | 'secret', string>): ReactElement {
  const notice = useRef<HTMLDivElement>(null);
  useEffect(() => notice.current?.focus(), [secret]);
  return (
    <div ref={notice} tabIndex={-1} className="outline-none">
      <Notice tone="success" title={title}>
        <p>{hint}</p>
        <div className="mt-3 mb-1 flex gap-2 max-sm:flex-col">
          <code className="flex-1 rounded-control bg-surface p-3 type-small break-all select-all">
            {secret}
          </code>
          <CopyButton text={secret} variant="ink" className="shrink-0" />
        </div>
      </Notice>
    </div>
  );
}
