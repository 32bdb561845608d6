import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Button } from '#app/ui/button.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { useStore } from '#app/ui/store.ts';
import type { Autosave } from './autosave.ts';
import { SignInLink } from './sign-in-link.tsx';

/** Stays for as long as the server lacks the latest text, and says where that text is. */
export function SaveNotice({ autosave }: { autosave: Autosave }): ReactElement | null {
  const { t } = useTranslation('editor');
  const { problem, recovered, noLocalCopy } = useStore(autosave.state);

  if (problem?.kind === 'conflict')
    return (
      <Notice tone="warning" title={t('problems.conflict')} className="m-2">
        {t('problems.conflictHint')}
        <div className="mt-2 flex flex-wrap gap-2">
          <Button variant="ink" onClick={() => autosave.resolve('mine')}>
            {t('problems.keepMine')}
          </Button>
          <Button onClick={() => autosave.resolve('theirs')}>{t('problems.takeTheirs')}</Button>
          <ButtonLink to="history" variant="quiet">
            {t('problems.compare')}
          </ButtonLink>
        </div>
      </Notice>
    );

  if (problem)
    return (
      <Notice tone={problem.kind === 'refused' || noLocalCopy ? 'danger' : 'warning'} className="m-2">
        {'message' in problem ? problem.message : t(`problems.${problem.kind}`)}{' '}
        {t(noLocalCopy ? 'problems.noLocalCopy' : 'problems.keptHere')}{' '}
        {problem.kind === 'signedOut' && <SignInLink />}
      </Notice>
    );

  if (!recovered) return null;
  return (
    <Notice tone="success" className="m-2">
      {t('save.recovered')}{' '}
      <button
        type="button"
        className="font-bold underline"
        onClick={() => autosave.state.show({ recovered: false })}
      >
        {t('save.dismiss')}
      </button>
    </Notice>
  );
}
