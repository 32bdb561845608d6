import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionForm } from '#app/ui/action-form.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { Switch } from '#app/ui/switch.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { personaLimits } from '#domain/novels/cast.ts';
import type { Member } from './types.ts';
import { useFormState } from './use-form-state.ts';

export function PersonaDialog({ member }: { member: Member }): ReactElement {
  const { t } = useTranslation('cast');
  const { id, name, persona, isApproved } = member;
  const { rejection } = useFormState({ intent: 'approve', id });
  const isOpen = rejection ? 'isOpen' in rejection.values : member.isOpen || !isApproved;
  return (
    <Dialog title={t('persona.title', { name })} description={t('persona.lead')} size="lg" closeTo="?">
      <ActionForm intent="approve" hidden={{ id }} variant="red" submit={t('persona.approve')}>
        {(field) => (
          <>
            <TextField
              {...field('name', persona.name)}
              label={t('fields.name')}
              limit={personaLimits.name}
              required
            />
            {(['description', 'personality', 'speech'] as const).map((part) => (
              <TextArea
                key={part}
                {...field(part, persona[part])}
                label={t(`fields.${part}`)}
                limit={personaLimits[part]}
                required={part !== 'speech'}
                rows={2}
              />
            ))}
            <Switch name="isOpen" label={t('fields.isOpen')} defaultChecked={isOpen} />
          </>
        )}
      </ActionForm>
    </Dialog>
  );
}
