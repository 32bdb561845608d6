import type { ReactElement } from 'react';
import type { Rejection } from '#app/lib/action.server.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { SignInLink } from '#app/ui/draft-notice.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import { TextField } from '#app/ui/text-field.tsx';

/** Gives a plain form's text back when the editor itself can no longer be loaded, as after a sign-in has lapsed. */
export function RescueForm({ failure, values }: Rejection): ReactElement {
  const { t } = useTranslation('editor');
  return (
    <Page width="read">
      <PageHeader title={t('problems.notSaved')} />
      <form method="post" className="grid gap-5">
        <Notice tone="danger">
          {failure.message} {failure.status === 401 && <SignInLink />}
        </Notice>
        <input type="hidden" name="baseVersion" value={values.baseVersion} />
        <TextField label={t('title')} name="title" defaultValue={values.title} />
        <TextArea label={t('body')} name="text" rows={20} defaultValue={values.text} />
        <TextArea label={t('note')} name="authorNote" defaultValue={values.authorNote} />
        <Button type="submit" variant="red">
          {t('actions.save')}
        </Button>
      </form>
    </Page>
  );
}
