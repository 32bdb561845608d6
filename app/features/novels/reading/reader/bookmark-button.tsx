import { clsx } from 'clsx';
import { Bookmark } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { QuickForm } from '#app/ui/quick-form.tsx';

const formId = 'bookmark';

/** The one form that every `BookmarkButton` on the page submits. */
export function BookmarkForm(): ReactElement {
  return <QuickForm id={formId} />;
}

interface BookmarkButtonProps {
  blockId: string;
  marked: boolean;
  size: number;
  className: string;
}

export function BookmarkButton({ blockId, marked, size, className }: BookmarkButtonProps): ReactElement {
  const { t } = useTranslation('reading');
  return (
    <button
      type="submit"
      form={formId}
      name={marked ? 'unmark' : 'mark'}
      value={blockId}
      aria-label={t('reader.bookmark')}
      aria-pressed={marked}
      className={className}
    >
      <Bookmark size={size} className={clsx(marked && 'fill-accent text-accent')} />
    </button>
  );
}
