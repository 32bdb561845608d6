import { clsx } from 'clsx';
import { ChevronLeft, MessageCircle } from 'lucide-react';
import { useRef, type ReactElement, type ReactNode } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Card } from '#app/ui/card.tsx';
import { Chip } from '#app/ui/chip.tsx';
import { HiddenNotice } from '#app/ui/hidden-notice.tsx';
import { IconLink } from '#app/ui/icon-link.tsx';
import { BudgetMeter } from './budget-meter.tsx';
import { NewForm } from './new-form.tsx';
import { editorSections, sectionsOf, type EditorSection } from './sections.ts';
import type { Edited } from './types.ts';

interface FrameProps {
  /** Null for a character that is yet to be written. */
  edited: Edited | null;
  budget: Partial<Outputs['chat']['budget']>;
  section: EditorSection;
  /** A narrow screen shows the test chat in place of the section. */
  isTesting: boolean;
  test: ReactNode;
}

const macros = { char: '{{char}}', user: '{{user}}' };

export function EditorFrame({ edited, budget, section, isTesting, test }: FrameProps): ReactElement {
  const { t } = useTranslation('workshop');
  const area = useRef<HTMLDivElement>(null);
  const Section = editorSections[section];
  const id = edited?.character.id;
  return (
    <div className="flex min-h-0 flex-1">
      <div
        className={clsx(
          'relative flex min-w-0 flex-1 flex-col bg-canvas max-md:scroll-pb-20 max-md:overflow-y-auto',
          isTesting && 'max-lg:hidden',
        )}
      >
        <div className="mx-auto w-full max-w-3xl px-4 pt-2">
          <div className="flex min-h-touch items-center gap-1">
            <IconLink
              to={id ? `/characters/${id}` : '/my-characters'}
              icon={ChevronLeft}
              label={t(id ? 'toProfile' : 'toVault')}
              className="-ml-3"
            />
            <h1 className="flex-1 truncate type-h2">{edited?.character.name ?? t('new.title')}</h1>
            {edited?.character.isMine && (
              <ButtonLink
                to={`/character/write/${id}/${section}/test`}
                icon={MessageCircle}
                className="shrink-0 lg:hidden"
              >
                {t('test.title')}
              </ButtonLink>
            )}
          </div>
          {edited && (
            <nav aria-label={t('nav')} className="flex flex-wrap gap-1.5 py-1.5">
              {sectionsOf(edited).map((name) => (
                <Chip key={name} to={`/character/write/${id}/${name}`} selected={name === section}>
                  {t(`sections.${name}.title`)}
                </Chip>
              ))}
            </nav>
          )}
          <BudgetMeter key={`${id}/${section}`} saved={budget} area={area} />
        </div>
        <div
          ref={area}
          key={`${id}/${section}`}
          className="relative flex-1 scroll-pb-20 [--spacing-header:0px] md:min-h-0 md:overflow-y-auto"
        >
          <div className="mx-auto max-w-3xl px-4 pt-1 pb-6">
            {edited && <HiddenNotice reason={edited.character.hiddenReason} className="mb-4" />}
            <Card as="section" title={edited && t(`sections.${section}.title`)}>
              <p className="mb-5 text-text-3">
                {t(edited ? `sections.${section}.lead` : 'new.lead', macros)}
              </p>
              {edited ? <Section {...edited} /> : <NewForm />}
            </Card>
          </div>
        </div>
      </div>
      {test && (
        <section
          aria-label={t('test.title')}
          className={clsx(
            'flex min-w-0 flex-1 lg:w-104 lg:flex-none lg:border-l',
            !isTesting && 'max-lg:hidden',
          )}
        >
          {test}
        </section>
      )}
    </div>
  );
}
