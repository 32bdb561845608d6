import { UsersRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { novelPath } from '#app/features/novels/studio/paths.ts';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Card } from '#app/ui/card.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { FieldError } from '#app/ui/field-error.tsx';
import { Switch } from '#app/ui/switch.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { playLimits } from '#domain/chat/limits.ts';
import { Candidate } from '../groups/fields.tsx';
import { memberField } from '../groups/member-field.ts';

export function PlayForm({ novelId, episodeTitle, play, cast }: Outputs['plays']['get']): ReactElement {
  const { t } = useTranslation(['plays', 'studio']);
  const toCast = <ButtonLink to={`${novelPath(novelId)}/cast`}>{t('form.toCast')}</ButtonLink>;
  if (cast.length === 0 && !play)
    return (
      <EmptyState icon={UsersRound} title={t('form.noCast')} description={t('form.noCastHint')}>
        {toCast}
      </EmptyState>
    );
  const chosen = play?.characterIds ?? cast.slice(0, playLimits.members).map(({ id }) => id);
  return (
    <Card as="section" title={t('form.title', { title: episodeTitle || t('studio:untitled') })}>
      <p className="mb-5 text-text-2">{t('form.lead')}</p>
      <ActionForm
        intent="play"
        stored={{ role: play?.role ?? '', scene: play?.scene ?? '' }}
        keepsDraft
        variant="red"
        submit={t('form.save')}
      >
        {(field, { values, failure }) => (
          <>
            <TextField
              {...field('role')}
              label={t('fields.role')}
              placeholder={t('form.roleExample')}
              limit={playLimits.role.max}
              required
            />
            <TextArea
              {...field('scene')}
              label={t('fields.scene')}
              hint={t('form.sceneHint')}
              limit={playLimits.scene.max}
              rows={8}
              required
            />
            <fieldset className="min-w-0">
              <legend className="mb-3 type-label">{t('form.cast', { max: playLimits.members })}</legend>
              <div className="grid grid-cols-3 gap-x-3 gap-y-4 sm:grid-cols-6 lg:grid-cols-8">
                {cast.map((member) => (
                  <Candidate
                    key={member.id}
                    candidate={member}
                    note={null}
                    checked={values ? memberField(member.id) in values : chosen.includes(member.id)}
                  />
                ))}
              </div>
              {cast.length === 0 && toCast}
              {failure?.fields.characterIds && (
                <FieldError id="cast-error">{failure.fields.characterIds}</FieldError>
              )}
            </fieldset>
            <Switch
              name="isOpen"
              label={t('fields.isOpen')}
              defaultChecked={values ? 'isOpen' in values : (play?.isOpen ?? true)}
            />
          </>
        )}
      </ActionForm>
    </Card>
  );
}
