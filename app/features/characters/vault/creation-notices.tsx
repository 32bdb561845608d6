import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Link } from '#app/ui/link.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { CharacterForm } from '../actions/character-form.tsx';

const linkStyle = 'inline-flex min-h-6 items-center font-bold underline';

/** For someone who left the progress page: a failed creation still holds what they typed. */
export function CreationNotices({
  creations,
}: {
  creations: Outputs['generations']['unfinished'];
}): ReactElement {
  const { t } = useTranslation('vault');
  return (
    <>
      {creations.map(({ id, input, failure }) => (
        <Notice key={id} tone={failure ? 'danger' : 'ai'} className="mb-6">
          <div className="flex flex-wrap items-center gap-x-3">
            {failure ? t('failed.notice', { name: input.name }) : t('generating', { name: input.name })}
            <Link to={`/character/generating/${id}`} className={linkStyle}>
              {t(failure ? 'failed.open' : 'watch')}
            </Link>
            {failure && (
              <CharacterForm intent="dismiss" id={id}>
                <button type="submit" className={linkStyle}>
                  {t('failed.dismiss')}
                </button>
              </CharacterForm>
            )}
          </div>
        </Notice>
      ))}
    </>
  );
}
