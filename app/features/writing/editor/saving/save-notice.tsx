import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { DraftNotice } from '#app/ui/draft-notice.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { useStore } from '#app/ui/store.ts';
import type { EpisodeAutosave } from './use-draft.ts';

export function SaveNotice({ autosave }: { autosave: EpisodeAutosave }): ReactElement {
  const { t } = useTranslation(['editor', 'common']);
  const { recovered } = useStore(autosave.state);
  const action = (
    <ButtonLink to="history" variant="quiet">
      {t('problems.compare')}
    </ButtonLink>
  );
  return (
    <DraftNotice
      autosave={autosave}
      conflict={{ title: t('problems.conflict'), hint: t('problems.conflictHint'), action }}
      className="m-2"
    >
      {recovered && (
        <Notice tone="success" className="m-2">
          {t('common:draft.recovered')}{' '}
          <button
            type="button"
            className="font-bold underline"
            onClick={() => autosave.state.show({ recovered: false })}
          >
            {t('common:draft.dismiss')}
          </button>
        </Notice>
      )}
    </DraftNotice>
  );
}
