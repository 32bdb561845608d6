import { createContext, useContext, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import type { Locale } from '#domain/locale.ts';

/** Only the server has it. */
export const DrawContext = createContext<((id: string, locale: Locale, part: ReactNode) => string) | null>(
  null,
);

interface DrawnOnceProps {
  /** Names all that the children depend on, besides the language. There must be few such names. */
  id: string;
  className?: string;
  /** They are shown to everybody, so they get no router, no member and no other context but the language. */
  children: ReactNode;
}

/** A part of the shell that the server draws once, and then copies into every page. */
export function DrawnOnce({ id, className, children }: DrawnOnceProps): ReactElement {
  const { locale } = useTranslation();
  const draw = useContext(DrawContext);
  if (!draw) return <div className={className}>{children}</div>;
  return <div className={className} dangerouslySetInnerHTML={{ __html: draw(id, locale, children) }} />;
}
