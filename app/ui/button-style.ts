import { clsx } from 'clsx';

const variants = {
  red: 'bg-accent text-on-accent hover:bg-accent-hover',
  ink: 'bg-inverse text-on-inverse hover:bg-inverse/85',
  grey: 'bg-fill text-text hover:bg-fill-strong',
  soft: 'bg-accent-soft text-accent-text hover:inset-ring',
  ai: 'bg-ai-soft text-ai hover:inset-ring',
  quiet: 'text-text-2 hover:bg-fill hover:text-text',
  'on-night': 'bg-white/15 text-on-night hover:bg-white/25',
};

const sizes = {
  md: 'min-h-touch rounded-control px-4',
  lg: 'min-h-control-lg rounded-[14px] px-6 text-base',
};

export type ButtonVariant = keyof typeof variants;

export interface ButtonLook {
  /** Grey unless given. A screen has one red button. */
  variant?: ButtonVariant;
  size?: keyof typeof sizes;
  className?: string;
}

export function buttonStyle({ variant = 'grey', size = 'md', className }: ButtonLook): string {
  return clsx('button', variants[variant], sizes[size], className);
}

export function iconButtonStyle(variant: ButtonVariant = 'quiet', className?: string): string {
  return clsx('icon-button', variants[variant], className);
}
