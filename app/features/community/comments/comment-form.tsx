import { useLocation } from '@remix-run/react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Checkbox } from '#app/ui/checkbox.tsx';
import { DraftForm } from '#app/ui/draft-form.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import { useForm } from '#app/ui/use-form.ts';
import { commentLimits } from '#domain/community/limits.ts';

interface CommentFormProps {
  kind: 'post' | 'reply' | 'edit';
  /** The comment that is answered or edited. */
  comment?: { id: string; content: string; hasSpoiler: boolean };
  onDone: () => void;
  cancel?: ReactNode;
}

export function CommentForm({ kind, comment, onDone, cancel }: CommentFormProps): ReactElement {
  const { t } = useTranslation('comments');
  const { pathname, search } = useLocation();
  const edited = kind === 'edit' ? comment : undefined;
  const form = useForm({
    hidden: { form: `${kind}_${comment?.id ?? ''}` },
    inPlace: true,
    once: true,
    stored: edited && { content: edited.content },
    onDone,
  });
  const { failure, values } = form;
  // A new comment belongs to its page and paragraph.
  const subject = comment?.id ?? `${pathname}:${new URLSearchParams(search).get('p') ?? ''}`;

  return (
    <DraftForm form={form} name={`comment:${kind}:${subject}`} noValidate={false}>
      <TextArea
        {...form.field('content')}
        label={t(`form.${kind}`)}
        hideLabel
        placeholder={t(`form.${kind}`)}
        rows={2}
        required
        autoFocus={kind !== 'post'}
        limit={commentLimits.content}
      />
      <FormError failure={failure} />
      <div className="flex flex-wrap items-center gap-2">
        <Checkbox
          name="hasSpoiler"
          label={t('form.spoiler')}
          defaultChecked={values ? 'hasSpoiler' in values : edited?.hasSpoiler}
          className="mr-auto text-sm"
        />
        {cancel}
        <Button type="submit" variant="ink" pending={form.pending}>
          {t(kind === 'edit' ? 'form.save' : 'form.send')}
        </Button>
      </div>
    </DraftForm>
  );
}
