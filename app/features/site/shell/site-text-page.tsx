import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { SupportLinked } from '#app/ui/notice.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';

/** Plain text, in which a line that starts with `#` is a heading. */
export function SiteTextPage({
  title,
  text,
}: {
  title: string;
  text: Outputs['site']['text'];
}): ReactElement {
  return (
    <Page width="read">
      <PageHeader title={title} />
      <div lang={text.locale} className="space-y-3 text-base/7 text-text-2">
        {text.body.split(/\n+/).map((line, index) =>
          /^#+ /.test(line) ? (
            <h2 key={index} className="pt-5 type-h2 text-text">
              {line.replace(/^#+ /, '')}
            </h2>
          ) : (
            <p key={index}>
              <SupportLinked>{line}</SupportLinked>
            </p>
          ),
        )}
      </div>
    </Page>
  );
}
