import { clsx } from 'clsx';
import { Feather, Images, PenLine, ScrollText, WandSparkles, type LucideIcon } from 'lucide-react';
import { Suspense, useCallback, type ReactElement, type ReactNode } from 'react';
import { useSlateStatic } from 'slate-react';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { onDemand } from '#app/ui/on-demand.tsx';
import { useStore } from '#app/ui/store.ts';
import { catchUpSelection } from '../text/commands.ts';
import { Tool } from '../text/tool.tsx';
import type { Enhancer } from './enhancer.ts';

const pages = {
  illustrate: WandSparkles,
  illustrations: Images,
  'ai-episode': PenLine,
  'ai-record': ScrollText,
};
type AiPage = keyof typeof pages;

interface PageToolProps {
  page: AiPage;
  formId: string;
  onClick?: (event: { preventDefault: () => void }) => void;
}

/** Like the top bar's buttons, these save the draft and then open their page. */
function opening(
  page: AiPage,
  form: string,
): { type: 'submit'; form: string; name: string; value: string; icon: LucideIcon } {
  return { type: 'submit', form, name: 'then', value: page, icon: pages[page] };
}

export function PageTool({ page, formId, onClick }: PageToolProps): ReactElement {
  const { t } = useTranslation('editor');
  return <Tool {...opening(page, formId)} label={t(`ai.${page}`)} onClick={onClick} />;
}

const PartnerSheet = onDemand(() => import('./partner-sheet.tsx'), ['partner']);

export function PartnerTool({ enhancer, formId }: { enhancer: Enhancer; formId: string }): ReactElement {
  const { t } = useTranslation('enhancements');
  const editor = useSlateStatic();
  const { sheet } = useStore(enhancer.state);
  const close = useCallback(() => enhancer.showSheet(), [enhancer]);

  function open(): void {
    catchUpSelection(editor);
    enhancer.showSheet({ instruction: '' });
  }

  return (
    <>
      <Button
        variant="quiet"
        icon={Feather}
        title={t('partner')}
        aria-haspopup="dialog"
        onMouseDown={(event) => event.preventDefault()}
        onClick={open}
        className="shrink-0 text-ai! @max-2xl:w-touch @max-2xl:px-0"
      >
        <span className="@max-2xl:sr-only">{t('partner')}</span>
      </Button>
      <Suspense>
        {sheet && <PartnerSheet {...sheet} enhancer={enhancer} formId={formId} onClose={close} />}
      </Suspense>
    </>
  );
}

/** Under the text. Its children are the enhancement's controls, which need JavaScript. */
export function AiBar({ formId, children }: { formId: string; children: ReactNode }): ReactElement {
  const { t } = useTranslation('editor');
  return (
    <div
      role="group"
      aria-label={t('ai.label')}
      className="@container flex h-14 shrink-0 items-center justify-end border-t px-2"
    >
      {children || (
        <noscript className="flex">
          <PageTool page="illustrate" formId={formId} />
          <PageTool page="illustrations" formId={formId} />
        </noscript>
      )}
      {(['ai-episode', 'ai-record'] as const).map((page) => (
        <Button
          key={page}
          {...opening(page, formId)}
          variant="quiet"
          title={t(`ai.${page}`)}
          // On a phone the record is in the partner's sheet, which leaves room for the style's name.
          className={clsx(
            'shrink-0 @max-2xl:w-touch @max-2xl:px-0',
            children && page === 'ai-record' && '@max-md:hidden',
          )}
        >
          <span className="@max-2xl:sr-only">{t(`ai.${page}`)}</span>
        </Button>
      ))}
    </div>
  );
}
