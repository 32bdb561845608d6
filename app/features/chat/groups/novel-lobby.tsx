import { useSearchParams } from '@remix-run/react';
import { UsersRound } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { useActionResult } from '#app/lib/submission.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Button } from '#app/ui/button.tsx';
import { Checkbox } from '#app/ui/checkbox.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { Form } from '#app/ui/form.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { useForm } from '#app/ui/use-form.ts';
import { groupLimits } from '#domain/chat/limits.ts';
import { episodePath } from '#domain/novels/reading/paths.ts';
import { Candidate, ModeField } from './fields.tsx';
import { chosenIn } from './member-field.ts';

export function NovelLobby({ lobby }: { lobby: Outputs['groups']['novelLobby'] }): ReactElement {
  const { t } = useTranslation('groups');
  const form = useForm();
  const { novelId, episodeId, episodeLabel: label, cast } = lobby;
  const [search] = useSearchParams();
  const rejection = useActionResult<Rejection>();
  const { pending } = form;
  const values = rejection?.values ?? Object.fromEntries(search);
  const { max } = groupLimits.members;
  const chosen = rejection ? chosenIn(Object.keys(values)) : cast.slice(0, max).map(({ id }) => id);
  if (cast.length === 0)
    return (
      <EmptyState icon={UsersRound} title={t('novel.noCast')}>
        <ButtonLink to={episodePath(novelId, episodeId)}>{t('novel.backToEpisode', { label })}</ButtonLink>
      </EmptyState>
    );
  return (
    <Form form={form} className="grid grid-cols-1 gap-6">
      <input type="hidden" name="episodeId" value={values.episodeId ?? episodeId} />
      <fieldset className="min-w-0">
        <legend className="mb-3 type-label">{t('novel.choose', { max })}</legend>
        <div className="grid grid-cols-3 gap-x-3 gap-y-4 sm:grid-cols-4 lg:grid-cols-5">
          {cast.map((member) => (
            <Candidate
              key={member.id}
              candidate={member}
              note={member.description}
              checked={chosen.includes(member.id)}
            />
          ))}
        </div>
      </fieldset>
      <ModeField mode={values.mode} />
      <Checkbox name="forceNew" label={t('create.forceNew')} defaultChecked={'forceNew' in values} />
      <div className="sticky action-bar grid gap-2 py-3">
        {rejection && <Notice tone="danger">{rejection.failure.message}</Notice>}
        <Button type="submit" variant="red" size="lg" pending={pending}>
          {t('novel.enter')}
        </Button>
      </div>
    </Form>
  );
}
