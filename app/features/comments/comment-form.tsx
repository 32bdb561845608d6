import { useFetcher } from '@remix-run/react';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Rejection } from '#app/lib/action.server.ts';
import { useActionResult } from '#app/lib/submission.ts';
import { Button } from '#app/ui/button.tsx';
import { Checkbox } from '#app/ui/checkbox.tsx';
import { ScriptMarker } from '#app/ui/script-marker.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import { commentLimits } from '#domain/comments/limits.ts';

interface CommentFormProps {
  kind: 'post' | 'reply' | 'edit';
  /** The comment that is answered or edited. */
  comment?: { id: string; content: string; hasSpoiler: boolean };
  onDone: () => void;
  cancel?: ReactNode;
}

export function CommentForm({ kind, comment, onDone, cancel }: CommentFormProps): ReactElement {
  const { t } = useTranslation('comments');
  const name = `${kind}_${comment?.id ?? ''}`;
  const fetcher = useFetcher<Partial<Rejection>>();
  // Without JavaScript a refusal comes back as a whole page.
  const posted = useActionResult<Partial<Rejection>>();
  const { failure, values } = fetcher.data ?? (posted?.values?.form === name ? posted : {});
  const [start] = useState(values ?? (kind === 'edit' ? comment : undefined));
  const done = fetcher.state === 'idle' && fetcher.data !== undefined && !failure;

  useEffect(() => {
    if (done) onDone();
  }, [done, onDone]);

  return (
    <fetcher.Form method="post">
      <ScriptMarker />
      <input type="hidden" name="form" value={name} />
      <TextArea
        name="content"
        label={t(`form.${kind}`)}
        hideLabel
        placeholder={t(`form.${kind}`)}
        rows={2}
        required
        autoFocus={kind !== 'post'}
        limit={commentLimits.content}
        defaultValue={start?.content}
        error={failure && (failure.fields.content ?? failure.message)}
      />
      <div className="flex flex-wrap items-center gap-2">
        <Checkbox
          name="hasSpoiler"
          label={t('form.spoiler')}
          defaultChecked={Boolean(start?.hasSpoiler)}
          className="mr-auto text-sm"
        />
        {cancel}
        <Button type="submit" variant="ink" pending={fetcher.state !== 'idle'}>
          {t(kind === 'edit' ? 'form.save' : 'form.send')}
        </Button>
      </div>
    </fetcher.Form>
  );
}
