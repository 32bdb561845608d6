import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Link } from '#app/ui/link.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { proposalKinds } from '#domain/characters/vocabulary.ts';
import { CharacterForm } from '../actions/character-form.tsx';
import { useAddress } from '../use-address.ts';
import type { Workshop } from './types.ts';

const linkStyle = 'inline-flex min-h-6 items-center font-bold underline';

/** Work that goes on, waits for a choice or has failed, whether or not its dialog is open. */
export function WorkNotices({ workshop }: { workshop: Workshop }): ReactElement {
  const { t } = useTranslation('profile');
  const address = useAddress();
  return (
    <>
      {proposalKinds.map((kind) => {
        const work = workshop.work[kind];
        const state = workshop.proposed[kind] ? 'waiting' : work?.status;
        if (!state || state === 'done') return null;
        const dialog = kind === 'settings' ? kind : work?.input.mode === 'redraw' ? 'redraw' : 'edit';
        return (
          <Notice key={kind} tone={state === 'failed' ? 'danger' : 'ai'} className="mb-4">
            <div className="flex flex-wrap items-center gap-x-3">
              {state === 'failed' ? work?.failure?.message : t(`work.${state}.${kind}`)}
              <Link to={address({ dialog })} replace preventScrollReset className={linkStyle}>
                {t(`work.${state}.open`)}
              </Link>
              {work && state === 'failed' && (
                <CharacterForm intent="dismiss" id={work.id}>
                  <button type="submit" className={linkStyle}>
                    {t('work.failed.dismiss')}
                  </button>
                </CharacterForm>
              )}
            </div>
          </Notice>
        );
      })}
    </>
  );
}
