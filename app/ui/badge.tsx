import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

const tones = {
  grey: 'bg-fill text-text-2',
  ink: 'bg-inverse text-on-inverse',
  red: 'bg-accent text-on-accent',
  soft: 'bg-accent-soft text-accent-text',
  ai: 'bg-ai-soft text-ai',
  success: 'bg-success-soft text-success',
  warning: 'bg-warning-soft text-warning',
  danger: 'bg-danger-soft text-danger',
  info: 'bg-info-soft text-info',
  white: 'bg-white text-on-portrait',
  'on-art': 'bg-on-portrait/80 text-white',
  'on-night': 'bg-white/15 text-on-night',
};

interface BadgeProps {
  tone?: keyof typeof tones;
  icon?: LucideIcon;
  className?: string;
  children: ReactNode;
}

export function Badge({ tone = 'grey', icon: Icon, className, children }: BadgeProps): ReactElement {
  return (
    <span className={clsx('badge', tones[tone], className)}>
      {Icon && <Icon size={13} />}
      {children}
    </span>
  );
}
