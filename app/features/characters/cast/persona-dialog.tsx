import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { Switch } from '#app/ui/switch.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { personaLimits } from '#domain/novels/cast.ts';
import type { Member } from './types.ts';

export function PersonaDialog({ member }: { member: Member }): ReactElement {
  const { t } = useTranslation('cast');
  const { id, name, persona, isApproved } = member;
  return (
    <Dialog title={t('persona.title', { name })} description={t('persona.lead')} size="lg" closeTo="?">
      <ActionForm
        intent="approve"
        hidden={{ id }}
        stored={{ ...persona }}
        keepsDraft
        variant="red"
        submit={t('persona.approve')}
      >
        {(field, { values }) => (
          <>
            <TextField {...field('name')} label={t('fields.name')} limit={personaLimits.name} required />
            {(['description', 'personality', 'speech'] as const).map((part) => (
              <TextArea
                key={part}
                {...field(part)}
                label={t(`fields.${part}`)}
                limit={personaLimits[part]}
                required={part !== 'speech'}
                rows={2}
              />
            ))}
            <Switch
              name="isOpen"
              label={t('fields.isOpen')}
              defaultChecked={values ? 'isOpen' in values : member.isOpen || !isApproved}
            />
          </>
        )}
      </ActionForm>
    </Dialog>
  );
}
