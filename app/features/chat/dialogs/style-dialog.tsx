import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Checkbox } from '#app/ui/checkbox.tsx';
import { Price } from '#app/ui/price.tsx';
import { Segmented } from '#app/ui/segmented.tsx';
import { Switch } from '#app/ui/switch.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import { manners, replyLengths } from '#domain/characters/vocabulary.ts';
import { chatLimits } from '#domain/chat/limits.ts';
import { useRoom } from '../room.ts';
import { DialogForm, RoomDialog } from './room-dialog.tsx';

export function StyleDialog({ steering, tiers }: Pick<Outputs['chat'], 'steering' | 'tiers'>): ReactElement {
  const { t } = useTranslation('chat');
  const { isGroup } = useRoom();
  const { replyStyle, note, isSpeechOnly, ownCharacterId } = steering;
  return (
    <RoomDialog title={t('style.title')} description={t('persona.description')}>
      <DialogForm intent="style" stored={{ note }} keepsDraft>
        {({ field, values, pending }) => {
          const toggle = (name: 'knowsTime' | 'regreets'): ReactElement => (
            <Switch
              name={name}
              label={t(`style.${name}`)}
              defaultChecked={values?.length ? name in values : steering[name]}
            />
          );
          return (
            <>
              <Segmented
                {...field('length', replyStyle.length)}
                label={t('fields.length')}
                options={replyLengths.map((value) => ({
                  value,
                  label: (
                    <>
                      {t(`style.lengths.${value}`)}
                      <Price
                        currency={tiers.quote.listPrice.currency}
                        amount={tiers.paid.prices[value]}
                        coinSize={14}
                      />
                    </>
                  ),
                }))}
              />
              <p className="-mt-2 type-small text-text-3">
                {t('style.prices', { tier: tiers.paid.name, ...tiers.freeTurns })}
              </p>
              <Segmented
                {...field('manner', replyStyle.manner)}
                label={t('fields.manner')}
                options={manners.map((value) => ({ value, label: t(`style.manners.${value}`) }))}
                className={isSpeechOnly ? 'hidden' : undefined}
              />
              {ownCharacterId && (
                <Checkbox name="defaultFor" value={ownCharacterId} label={t('style.asDefault')} />
              )}
              <TextArea
                {...field('note')}
                label={t('fields.note')}
                placeholder={t('style.noteExample')}
                hint={t('style.noteHint')}
                limit={chatLimits.note.max}
              />
              <div className="grid">
                {toggle('knowsTime')}
                {!isGroup && toggle('regreets')}
                <p className="type-small text-text-3">{t('style.switchesHint')}</p>
              </div>
              <Button type="submit" variant="red" size="lg" pending={pending}>
                {t('persona.save')}
              </Button>
            </>
          );
        }}
      </DialogForm>
    </RoomDialog>
  );
}
