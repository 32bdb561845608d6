import { clsx } from 'clsx';
import { CircleAlert, CircleCheck, Info, Sparkles, TriangleAlert, type LucideIcon } from 'lucide-react';
import { Children, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { alertProps } from './alert.ts';

const tones = {
  info: { style: 'bg-info-soft text-info', icon: Info },
  success: { style: 'bg-success-soft text-success', icon: CircleCheck },
  warning: { style: 'bg-warning-soft text-warning', icon: TriangleAlert },
  danger: { style: 'bg-danger-soft text-danger', icon: CircleAlert },
  ai: { style: 'bg-ai-soft text-ai', icon: Sparkles },
  grey: { style: 'bg-fill text-text-2', icon: Info },
};

/** Wherever its text names the help centre, that name leads there. */
export function SupportLinked({ children }: { children: ReactNode }): ReactNode {
  const name = useTranslation('common').t('nav.support');
  return Children.map(children, (child) =>
    typeof child === 'string'
      ? child.split(name).flatMap((part, index) => [
          index > 0 && (
            <a key={index} href="/support" className="pointer-events-auto font-bold underline">
              {name}
            </a>
          ),
          part,
        ])
      : child,
  );
}

interface NoticeProps {
  /** A danger notice is announced as an alert. */
  tone?: keyof typeof tones;
  icon?: LucideIcon;
  title?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Notice({ tone = 'info', icon, title, className, children }: NoticeProps): ReactElement {
  const Icon = icon ?? tones[tone].icon;
  return (
    <div
      {...(tone === 'danger' && alertProps)}
      className={clsx(
        'flex gap-2.5 rounded-control px-4 py-3 text-sm/normal scroll-my-3 outline-none',
        tones[tone].style,
        className,
      )}
    >
      <Icon size={17} className="mt-0.5" />
      <div className="min-w-0 flex-1">
        {title && <p className="mb-0.5 font-semibold">{title}</p>}
        <div className={clsx(title && 'text-text')}>
          <SupportLinked>{children}</SupportLinked>
        </div>
      </div>
    </div>
  );
}
