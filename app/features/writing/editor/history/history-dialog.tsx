import { useNavigate, useSearchParams } from '@remix-run/react';
import { History } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import type { DeviceCopy } from '#app/lib/drafts/device.ts';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import { Form } from '#app/ui/form.tsx';
import { Link } from '#app/ui/link.tsx';
import { useForm } from '#app/ui/use-form.ts';
import type { Failure } from '#domain/failure.ts';
import { countCharacters } from '#domain/novels/count.ts';
import { documentText } from '#domain/novels/document.ts';
import type { DraftContent } from '#domain/novels/draft.ts';
import type { EpisodeAutosave } from '../saving/use-draft.ts';
import { Comparison } from './comparison.tsx';

export interface HistoryData {
  episode: Outputs['studio']['episodes']['get'];
  revisions: Outputs['studio']['revisions']['list'];
  chosen: Outputs['studio']['revisions']['get'] | null;
}

interface EntryProps {
  to: string;
  current: boolean;
  kind: HistoryData['revisions'][number]['kind'] | 'device';
  version: { savedAt: string | number; characters: number };
}

function Entry({ to, current, kind, version }: EntryProps): ReactElement {
  const { t } = useTranslation('editor');
  const format = useFormat();
  return (
    <li>
      <Link
        to={to}
        replace
        aria-current={current || undefined}
        className="block rounded-control px-3 py-2 -outline-offset-2 hover:bg-fill aria-[current]:bg-fill-strong"
      >
        <span className="block text-sm font-semibold">{format.dateTime(version.savedAt)}</span>
        <span className="type-small text-text-2">
          {t(`history.kinds.${kind}`)} · {t('counts.characters', { length: version.characters })}
        </span>
      </Link>
    </li>
  );
}

export function HistoryDialog({
  episode,
  revisions,
  chosen,
  autosave,
  failure,
}: HistoryData & { autosave: EpisodeAutosave; failure?: Failure }): ReactElement {
  const { t } = useTranslation('editor');
  const form = useForm();
  const navigate = useNavigate();
  const [search] = useSearchParams();
  const [onDevice, setOnDevice] = useState<DeviceCopy<DraftContent>[]>([]);
  useEffect(() => setOnDevice(autosave.device.copies()), [autosave]);
  const local =
    onDevice.find(({ savedAt }) => String(savedAt) === search.get('device')) ??
    (chosen ? undefined : onDevice[0]);
  const shown = local ?? chosen;

  return (
    <Dialog title={t('actions.history')} description={t('history.lead')} size="lg" closeTo="..">
      {shown ? (
        <div className="grid gap-4 sm:grid-cols-[15rem_minmax(0,1fr)]">
          <ul className="max-h-44 overflow-y-auto sm:max-h-[60dvh]">
            {revisions.map((revision) => (
              <Entry
                key={revision.id}
                to={`?revision=${revision.id}`}
                current={!local && revision.id === chosen?.id}
                kind={revision.kind}
                version={revision}
              />
            ))}
            {onDevice.map((draft) => (
              <Entry
                key={draft.savedAt}
                to={`?device=${draft.savedAt}`}
                current={draft === local}
                kind="device"
                version={{ ...draft, characters: countCharacters(documentText(draft.document)).withSpaces }}
              />
            ))}
          </ul>
          <Form form={form} className="grid content-between gap-4">
            <section
              tabIndex={0}
              aria-label={t('history.comparison')}
              className="max-h-[52dvh] overflow-y-auto"
            >
              <Comparison earlier={shown} current={episode.draft} />
            </section>
            <FormError failure={failure} />
            <Button
              variant="ink"
              pending={form.pending}
              {...(local
                ? { onClick: () => void autosave.restore(local).then(() => navigate('..')) }
                : { type: 'submit', name: 'id', value: chosen?.id })}
            >
              {t('history.restore')}
            </Button>
          </Form>
        </div>
      ) : (
        <EmptyState icon={History} title={t('history.empty')} />
      )}
    </Dialog>
  );
}
