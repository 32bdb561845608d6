import { useLocation } from '@remix-run/react';
import type { ReactElement, ReactNode } from 'react';
import type { Autosave } from '#app/lib/drafts/autosave.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from './button.tsx';
import { Notice } from './notice.tsx';
import { useStore } from './store.ts';

/** In a new tab, so that the text stays on this page. */
export function SignInLink(): ReactElement {
  const { t } = useTranslation('common');
  const redirectTo = useLocation().pathname.replace(/\/episodes\/.*/, '');
  return (
    <a
      href={`/login?${new URLSearchParams({ redirectTo }).toString()}`}
      target="_blank"
      rel="noreferrer"
      className="font-bold underline"
    >
      {t('draft.signIn')}
    </a>
  );
}

interface DraftNoticeProps {
  autosave: Pick<Autosave<object>, 'state' | 'resolve'>;
  /** Replaces the general words for a conflict, and adds a way out of it. */
  conflict?: { title: string; hint: string; action: ReactNode };
  className?: string;
  /** Shown while nothing is wrong. */
  children?: ReactNode;
}

/** Stays for as long as the latest text is not safe on the server, and says where it is. */
export function DraftNotice({ autosave, conflict, className, children }: DraftNoticeProps): ReactNode {
  const { t } = useTranslation('common');
  const { problem, noLocalCopy } = useStore(autosave.state);

  if (problem?.kind === 'conflict')
    return (
      <Notice tone="warning" title={conflict?.title ?? t('draft.conflict')} className={className}>
        {conflict?.hint ?? t('draft.conflictHint')}
        <div className="mt-2 flex flex-wrap gap-2">
          <Button variant="ink" onClick={() => autosave.resolve('mine')}>
            {t('draft.keepMine')}
          </Button>
          <Button onClick={() => autosave.resolve('theirs')}>{t('draft.takeTheirs')}</Button>
          {conflict?.action}
        </div>
      </Notice>
    );
  if (!problem) return children;
  return (
    <Notice tone={problem.kind === 'refused' || noLocalCopy ? 'danger' : 'warning'} className={className}>
      {'message' in problem ? problem.message : t(`draft.${problem.kind}`)}{' '}
      {t(noLocalCopy ? 'draft.noLocalCopy' : 'draft.keptHere')}{' '}
      {problem.kind === 'signedOut' && <SignInLink />}
    </Notice>
  );
}
