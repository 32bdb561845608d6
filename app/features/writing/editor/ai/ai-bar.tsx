import { Images, PenLine, ScrollText, WandSparkles, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Tool } from '../text/tool.tsx';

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
          className="shrink-0 @max-2xl:w-touch @max-2xl:px-0"
        >
          <span className="@max-2xl:sr-only">{t(`ai.${page}`)}</span>
        </Button>
      ))}
    </div>
  );
}
