import type { ReactElement, ReactNode } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { SupportLinked } from '#app/ui/notice.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';

type Text = Outputs['site']['text'];

/** Plain text, in which a line that starts with `#` is a heading. */
function Lines({ text, isPart }: { text: Text; isPart?: boolean }): ReactElement {
  const Heading = isPart ? 'h3' : 'h2';
  return (
    <div lang={text.locale} className="space-y-3 text-base/7 text-text-2">
      {text.body.split(/\n+/).map((line, index) =>
        /^#+ /.test(line) ? (
          <Heading key={index} className={isPart ? 'pt-3 font-semibold text-text' : 'pt-5 type-h2 text-text'}>
            {line.replace(/^#+ /, '')}
          </Heading>
        ) : (
          <p key={index}>
            <SupportLinked>{line}</SupportLinked>
          </p>
        ),
      )}
    </div>
  );
}

/** A further text on the same page, which a link can lead to. */
export function SiteTextPart({ id, title, text }: { id: string; title: string; text: Text }): ReactElement {
  return (
    <section id={id} className="mt-10 scroll-mt-32 border-t pt-8">
      <h2 className="mb-2 type-h2">{title}</h2>
      <Lines text={text} isPart />
    </section>
  );
}

export function SiteTextPage({
  title,
  text,
  children,
}: {
  title: string;
  text: Text;
  children?: ReactNode;
}): ReactElement {
  return (
    <Page width="read">
      <PageHeader title={title} />
      <Lines text={text} />
      {children}
    </Page>
  );
}
