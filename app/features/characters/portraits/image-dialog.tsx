import { useEffect, useRef, type ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import { toast } from '#app/ui/toast.ts';
import { imageSource } from '#domain/base/images.ts';
import { portraitLimits } from '#domain/characters/limits.ts';
import { CharacterForm } from '../actions/character-form.tsx';
import type { Closing, Workshop } from '../profile/types.ts';
import { BlockedNotice, isAboutContent, isBlocked } from './blocked-notice.tsx';
import { ChoiceButtons } from './choice-buttons.tsx';
import { DressingRoom } from './dressing-room.tsx';
import { ImageForm, type ImageMode } from './image-form.tsx';
import { Working } from './working.tsx';

function Comparison({ workshop }: { workshop: Workshop }): ReactElement {
  const { t } = useTranslation('portraits');
  return (
    <div className="grid grid-cols-2 gap-3">
      {(['original', 'new'] as const).map((side) => (
        <figure key={side}>
          <Portrait
            {...imageSource(side === 'new' ? workshop.proposed.image : workshop.portrait, 480)}
            alt=""
            eager
          />
          <figcaption className="mt-2 text-center type-label">{t(`compare.${side}`)}</figcaption>
        </figure>
      ))}
    </div>
  );
}

/** Says so when a picture arrives with no comparison: in the dressing room, or as the first portrait. */
function useArrivalToast({ room, isPortraitConfirmed }: Workshop): void {
  const { t } = useTranslation('portraits');
  const count = useRef(room.length);
  useEffect(() => {
    if (room.length > count.current && (isPortraitConfirmed || count.current === 0))
      toast.success(t(isPortraitConfirmed ? 'room.added' : 'drawn'));
    count.current = room.length;
  }, [room.length, isPortraitConfirmed, t]);
}

/** Asks, works and compares, according to how far the picture has come. A confirmed portrait has the dressing room instead. */
export function ImageDialog({
  workshop,
  mode: asked,
  ...closing
}: Closing & { workshop: Workshop; mode: ImageMode }): ReactElement {
  const { t } = useTranslation('portraits');
  useArrivalToast(workshop);
  const { id, portrait, isPortraitConfirmed: inRoom, proposed, room } = workshop;
  const work = workshop.work.image;
  const mode = inRoom ? 'edit' : portrait ? asked : 'redraw';
  const isFull = inRoom && room.length >= portraitLimits.roomSlots;
  const blocked = work && isBlocked(work.failure) ? work : undefined;
  const stage = proposed.image ? 'compare' : blocked ? 'blocked' : inRoom ? 'room' : mode;
  const isProviderError = stage === 'blocked' && blocked?.failure && !isAboutContent(blocked.failure);
  const isWorking = stage !== 'compare' && work?.status === 'running';
  return (
    <Dialog
      title={t(isProviderError ? 'failed.title' : `${stage}.title`)}
      description={stage !== 'blocked' && t(`${stage}.note`)}
      size={blocked ? 'md' : 'lg'}
      {...closing}
    >
      {stage === 'room' && <DressingRoom workshop={workshop} />}
      {stage === 'compare' && <Comparison workshop={workshop} />}
      <ChoiceButtons id={id} kind="image" isOpen={stage === 'compare'} {...closing} />
      {isWorking && <Working message={t('working')} />}
      {blocked?.failure && (
        <BlockedNotice failure={blocked.failure} isCompensated={blocked.isCompensated}>
          <CharacterForm intent="dismiss" id={blocked.id} className="grid">
            <Button type="submit" variant="ink" size="lg">
              {t('blocked.understood')}
            </Button>
          </CharacterForm>
        </BlockedNotice>
      )}
      {work?.failure && !blocked && (
        <Notice tone="danger" className="mb-4">
          {work.failure.message}
        </Notice>
      )}
      {isFull && <Notice tone="grey">{t('errors.roomFull', { max: portraitLimits.roomSlots })}</Notice>}
      {/* Hidden rather than removed, so that the request and its regions are still there after a failure. */}
      <div hidden={isWorking || isFull || stage === 'compare' || stage === 'blocked'}>
        <ImageForm key={room[0]?.id} workshop={workshop} mode={mode} />
      </div>
    </Dialog>
  );
}
