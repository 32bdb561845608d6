import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Button } from '#app/ui/button.tsx';
import { Checkbox } from '#app/ui/checkbox.tsx';
import { FileField } from '#app/ui/file-field.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { WorkProgress } from '#app/ui/work-progress.tsx';
import { megabyte } from '#domain/bodies.ts';
import { importLimits } from '#domain/chat/limits.ts';
import { DialogForm, RoomDialog } from './room-dialog.tsx';

export function ImportDialog({
  latest,
}: {
  latest: Outputs['chat']['imports'][number] | null;
}): ReactElement {
  const { t } = useTranslation(['chat', 'common']);
  if (latest?.status === 'running')
    return (
      <RoomDialog title={t('import.title')} description={t('import.mayLeave')}>
        <WorkProgress label={t('import.title')} value={latest.percent} max={100}>
          {latest.fileName} · {latest.percent}%
        </WorkProgress>
        <DialogForm intent="cancelImport" id={latest.id} className="mt-4 grid gap-4">
          {({ pending }) => (
            <Button type="submit" pending={pending}>
              {t('common:ui.cancel')}
            </Button>
          )}
        </DialogForm>
      </RoomDialog>
    );

  return (
    <RoomDialog title={t('import.title')} description={t('import.description')}>
      <div aria-live="polite" className="mb-5 grid gap-2 empty:hidden">
        {latest?.failure && (
          <Notice tone="danger" title={t('import.failed', { file: latest.fileName })}>
            {latest.failure.message}
          </Notice>
        )}
        {latest?.status === 'done' && (
          <>
            <Notice tone="grey" title={latest.fileName}>
              {t('import.done', latest)} {latest.skipped > 0 && t('import.skipped', latest)}
            </Notice>
            <ButtonLink to={`/chat/${latest.id}`} variant="soft">
              {t('import.open')}
            </ButtonLink>
          </>
        )}
      </div>
      <DialogForm intent="import" encType="multipart/form-data">
        {({ pending }) => (
          <>
            <FileField
              name="file"
              accept=".jsonl,.json"
              maxBytes={importLimits.bytes}
              label={t('fields.file')}
              hint={t('import.limits', {
                messages: importLimits.messages,
                size: importLimits.bytes / megabyte,
              })}
            />
            <Checkbox name="skipRefused" label={t('import.skipRefused')} />
            <Button type="submit" variant="red" size="lg" pending={pending}>
              {t('import.start')}
            </Button>
          </>
        )}
      </DialogForm>
    </RoomDialog>
  );
}
