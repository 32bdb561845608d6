import {
  redirect,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type TypedResponse,
} from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { numberParam } from '#app/features/novels/studio/forms.server.ts';
import { ImportPreview, partsPerPage, type ImportView } from '#app/features/novels/studio/import-preview.tsx';
import { novelPath } from '#app/features/novels/studio/paths.ts';
import { SplitDialog, type OpenPart } from '#app/features/novels/studio/split-dialog.tsx';
import { act, field, load, numberField, uploadsOf, type Rejection } from '#app/lib/action.server.ts';
import type { Inputs } from '#app/lib/api.ts';
import { useActionResult } from '#app/lib/submission.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Button } from '#app/ui/button.tsx';
import { Card } from '#app/ui/card.tsx';
import { FileField } from '#app/ui/file-field.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import { Form } from '#app/ui/form.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { useForm } from '#app/ui/use-form.ts';
import { WorkProgress } from '#app/ui/work-progress.tsx';
import { manuscriptFile } from '#domain/novels/limits.ts';

export function loader({
  request,
  params: { novelId = '' },
  context,
}: LoaderFunctionArgs): Promise<{ view?: ImportView; open?: OpenPart }> {
  const { manuscripts } = context.api.studio;
  const search = new URL(request.url).searchParams;
  return load(request, async () => {
    const latest = await manuscripts.latest({ novelId });
    if (!latest) return {};
    const { id, parts, status } = latest;
    const skipped = Math.max(0, Math.min(numberParam(search, 'skip') || 0, parts.length - 1));
    const view = {
      ...latest,
      skipped,
      total: parts.length,
      firstTooLong: parts.findIndex((part) => part.tooLong),
      parts: status === 'preview' ? parts.slice(skipped, skipped + partsPerPage) : [],
    };
    const part = view.parts.find(({ index }) => index === numberParam(search, 'part'));
    return {
      view,
      open: part && {
        part,
        paragraphs: await manuscripts.paragraphs({ id, from: numberParam(search, 'from') ?? part.index }),
      },
    };
  });
}

/** The pressed button's name is the change, and its value the paragraph. */
function changeOf(form: FormData): Omit<Inputs['studio']['manuscripts']['changeSplit'], 'id'> {
  if (form.has('join')) return { index: numberField(form, 'join'), change: { kind: 'join' } };
  if (form.has('rename'))
    return { index: numberField(form, 'rename'), change: { kind: 'rename', title: field(form, 'title') } };
  return { index: numberField(form, 'divide'), change: { kind: 'start', isHeading: form.has('isHeading') } };
}

export function action({
  request,
  params: { novelId = '' },
  context,
}: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  const { manuscripts } = context.api.studio;
  const path = `${novelPath(novelId)}/import`;
  return act(request, async (form) => {
    const id = field(form, 'id');
    const intent = field(form, 'intent');
    if (intent === 'upload') {
      const [file = { content: '' }] = await uploadsOf(form, 'file');
      await manuscripts.upload({ novelId, file, inBackground: true });
    } else if (intent === 'start' || intent === 'stop' || intent === 'discard')
      await manuscripts[intent]({ id });
    else {
      await manuscripts.changeSplit({ id, ...changeOf(form) });
      return redirect(`${path}?skip=${numberParam(new URL(request.url).searchParams, 'skip') || 0}`, 303);
    }
    return redirect(path, 303);
  });
}

function Progress({ id, status, fileName, percent, imported, total }: ImportView): ReactElement {
  const { t } = useTranslation('studio');
  const form = useForm();
  const isReading = status === 'reading';
  const title = t(isReading ? 'import.reading' : 'import.running');
  return (
    <Card as="section" title={title}>
      <WorkProgress label={title} value={isReading ? percent : imported} max={isReading ? 100 : total}>
        {isReading
          ? t('import.readSoFar', { file: fileName, percent })
          : t('import.progress', { imported, total })}
      </WorkProgress>
      <Form form={form} className="mt-4">
        <input type="hidden" name="id" value={id} />
        <Button type="submit" name="intent" value={isReading ? 'discard' : 'stop'} pending={form.pending}>
          {t(isReading ? 'import.cancel' : 'import.stop')}
        </Button>
      </Form>
    </Card>
  );
}

export default function Import(): ReactElement {
  const { t } = useTranslation('studio');
  const form = useForm();
  const { view, open } = useLoaderData<typeof loader>();
  const rejection = useActionResult<typeof action>();
  if (view?.status === 'reading' || view?.status === 'running') return <Progress {...view} />;
  return (
    <div className="grid grid-cols-1 gap-4">
      {!open && <FormError failure={rejection?.failure} />}
      {view?.failure && !rejection && (
        <Notice tone="danger" title={t('import.failed', { file: view.fileName })}>
          {view.failure.message}
        </Notice>
      )}
      {view?.status === 'done' && (
        <Notice tone="success" title={t('import.done', { count: view.imported, file: view.fileName })}>
          <ButtonLink to=".." variant="ink" className="mt-2">
            {t('import.seeDrafts')}
          </ButtonLink>
        </Notice>
      )}
      {view?.status === 'preview' ? (
        <ImportPreview view={view} />
      ) : (
        <Card as="section" title={t('import.heading')}>
          <Form form={form} encType="multipart/form-data" className="grid justify-items-start gap-5">
            <p className="text-text-2">{t('import.lead')}</p>
            <FileField
              name="file"
              required
              label={t('fields.file')}
              hint={t('import.hint', {
                max: manuscriptFile.bytes / 2 ** 20,
                episodes: manuscriptFile.episodes,
              })}
              maxBytes={manuscriptFile.bytes}
            />
            <Button type="submit" name="intent" value="upload" variant="red" pending={form.pending}>
              {t('import.upload')}
            </Button>
          </Form>
        </Card>
      )}
      {view && open && (
        <SplitDialog key={open.paragraphs.items[0]?.index} view={view} {...open} rejection={rejection} />
      )}
    </div>
  );
}
