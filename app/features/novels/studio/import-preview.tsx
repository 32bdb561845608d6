import { useSearchParams } from '@remix-run/react';
import { ArrowUpToLine, Scissors } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Button } from '#app/ui/button.tsx';
import { Card } from '#app/ui/card.tsx';
import { Form } from '#app/ui/form.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { useForm } from '#app/ui/use-form.ts';

type Import = NonNullable<Outputs['studio']['manuscripts']['latest']>;
export type ImportPart = Import['parts'][number];

/** An import with one page of its parts. */
export interface ImportView extends Import {
  total: number;
  /** How many parts come before this page. */
  skipped: number;
  /** Where the first part past a limit is, or -1. */
  firstTooLong: number;
}

export const partsPerPage = 50;

function Part({ part, id }: { part: ImportPart; id: string }): ReactElement {
  const { t } = useTranslation('studio');
  const form = useForm();
  const [search] = useSearchParams();
  const open = new URLSearchParams({ skip: search.get('skip') ?? '0', part: String(part.index) });
  return (
    <li className="flex flex-wrap items-center gap-x-3 py-3">
      <div className="min-w-0 flex-1 basis-56">
        <p className="type-label">
          {part.title} {part.tooLong && <Badge tone="danger">{t('import.tooLong')}</Badge>}
        </p>
        <p className="truncate text-sm text-text-2">{part.opening}</p>
        <p className="type-small text-text-3">
          {t('episodes.length', { withoutSpaces: part.withoutSpaces, withSpaces: part.withSpaces })}
        </p>
      </div>
      <Form form={form} preventScrollReset className="ml-auto flex">
        <input type="hidden" name="id" value={id} />
        {part.index > 0 && (
          <Button type="submit" name="join" value={part.index} variant="quiet" icon={ArrowUpToLine}>
            {t('import.join')}
          </Button>
        )}
        <ButtonLink to={`?${open.toString()}`} preventScrollReset variant="quiet" icon={Scissors}>
          {t('import.edit')}
        </ButtonLink>
      </Form>
    </li>
  );
}

export function ImportPreview({ view }: { view: ImportView }): ReactElement {
  const { t } = useTranslation(['studio', 'common']);
  const form = useForm();
  const { id, parts, total, skipped, leftOut, firstTooLong } = view;
  const missing = (['contents', 'pictures', 'notes'] as const).filter((kind) => leftOut[kind] > 0);
  return (
    <Card as="section" title={t('import.found', { count: total })} className="grid grid-cols-1 gap-3">
      <p className="-mt-4 text-text-2">
        {t('import.previewLead', { file: view.fileName })}{' '}
        {view.pictures > 0 && t('import.withPictures', { pictures: view.pictures })}
      </p>
      {missing.length > 0 && (
        <Notice tone="warning" title={t('import.leftOut')}>
          {missing.map((kind) => t(`import.${kind}`, { count: leftOut[kind] })).join(' · ')}
          {leftOut.lostPictures.length > 0 && (
            <ul className="mt-1 list-disc pl-5">
              {leftOut.lostPictures.map(({ name, reason }, at) => (
                <li key={at} className="wrap-anywhere">
                  {name}: {t(`import.lost.${reason}`)}
                </li>
              ))}
            </ul>
          )}
        </Notice>
      )}
      <Form form={form} className="flex flex-wrap gap-2">
        <input type="hidden" name="id" value={id} />
        <Button type="submit" name="intent" value="start" variant="red" pending={form.pending}>
          {t('import.start', { count: total })}
        </Button>
        <Button type="submit" name="intent" value="discard">
          {t('import.discard')}
        </Button>
        {firstTooLong >= 0 && (
          <ButtonLink to={`?skip=${firstTooLong}`} variant="soft">
            {t('import.showTooLong')}
          </ButtonLink>
        )}
      </Form>
      <ol className="divide-y">
        {parts.map((part) => (
          <Part key={part.index} id={id} part={part} />
        ))}
      </ol>
      <div className="flex gap-2 *:flex-1 empty:hidden">
        {skipped > 0 && (
          <ButtonLink to={`?skip=${Math.max(0, skipped - partsPerPage)}`}>
            {t('import.previousPage')}
          </ButtonLink>
        )}
        {skipped + parts.length < total && (
          <ButtonLink to={`?skip=${skipped + partsPerPage}`}>{t('common:ui.nextPage')}</ButtonLink>
        )}
      </div>
    </Card>
  );
}
