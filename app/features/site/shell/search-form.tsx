import { useLocation, useNavigate } from '@remix-run/react';
import { clsx } from 'clsx';
import { Search } from 'lucide-react';
import { useEffect, useRef, type FormEvent, type ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';

export function SearchForm({ className }: { className?: string }): ReactElement {
  const { t } = useTranslation('common');
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const input = useRef<HTMLInputElement>(null);
  const current = pathname === '/search' ? (new URLSearchParams(search).get('q') ?? '') : '';
  const shown = useRef(current);

  // Follows the address, without wiping what was typed before hydration.
  useEffect(() => {
    if (input.current && shown.current !== current) input.current.value = current;
    shown.current = current;
  }, [current]);

  function submit(event: FormEvent): void {
    event.preventDefault();
    const query = input.current?.value.trim();
    if (query) navigate(`/search?q=${encodeURIComponent(query)}`);
  }

  return (
    <form role="search" action="/search" onSubmit={submit} className={clsx('relative', className)}>
      <Search size={18} className="pointer-events-none absolute inset-y-0 left-4 my-auto text-text-3" />
      <input
        ref={input}
        type="search"
        name="q"
        defaultValue={current}
        aria-label={t('search.label')}
        placeholder={t('search.placeholder')}
        enterKeyHint="search"
        className="block h-touch w-full rounded-pill bg-fill pr-4 pl-11 type-chat -outline-offset-2 placeholder:text-[0.9375rem]"
      />
    </form>
  );
}
