import { Images, PenLine, ScrollText, WandSparkles } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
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

/** Like the top bar's buttons, it saves the draft and then opens its page. */
export function PageTool({ page, formId, onClick }: PageToolProps): ReactElement {
  const { t } = useTranslation('editor');
  return (
    <Tool
      type="submit"
      form={formId}
      name="then"
      value={page}
      icon={pages[page]}
      label={t(`ai.${page}`)}
      onClick={onClick}
    />
  );
}

/** Under the text. Its children are the enhancement's controls, which need JavaScript. */
export function AiBar({ formId, children }: { formId: string; children: ReactNode }): ReactElement {
  const { t } = useTranslation('editor');
  return (
    <div
      role="group"
      aria-label={t('ai.label')}
      className="flex h-14 shrink-0 items-center justify-end border-t px-2"
    >
      {children || (
        <noscript className="flex">
          <PageTool page="illustrate" formId={formId} />
          <PageTool page="illustrations" formId={formId} />
        </noscript>
      )}
      <PageTool page="ai-episode" formId={formId} />
      <PageTool page="ai-record" formId={formId} />
    </div>
  );
}
