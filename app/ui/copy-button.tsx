import { Copy } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import type { ButtonLook } from './button-style.ts';
import { Button } from './button.tsx';
import { toast } from './toast.ts';
import { useHydrated } from './use-hydrated.ts';

interface CopyButtonProps extends ButtonLook {
  text: string;
  label?: string;
}

/** Absent without JavaScript, so show the text beside it. */
export function CopyButton({ text, label, ...look }: CopyButtonProps): ReactElement | null {
  const { t } = useTranslation('common');
  const hydrated = useHydrated();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      toast.success(t('ui.copied'));
    } catch {
      toast.error(t('ui.copyFailed'));
    }
  }

  if (!hydrated) return null;
  return (
    <Button icon={Copy} onClick={() => void copy()} {...look}>
      {label ?? t('ui.copy')}
    </Button>
  );
}
