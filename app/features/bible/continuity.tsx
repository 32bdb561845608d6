import type { ReactElement } from 'react';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Notice } from '#app/ui/notice.tsx';
import { PaidWork } from './paid-work.tsx';
import { useBible, type BibleData } from './view.ts';

type Check = NonNullable<BibleData['status']['check']>;
type Finding = NonNullable<Check['last']>['findings'][number];

function Quote({ label, children }: { label: string; children: string }): ReactElement {
  return (
    <figure className="mt-2">
      <figcaption className="type-small text-text-2">{label}</figcaption>
      <blockquote className="font-serif">{children}</blockquote>
    </figure>
  );
}

function FindingNotice({ finding }: { finding: Finding }): ReactElement {
  const { t } = useTranslation('bible');
  const { onLocate } = useBible();
  return (
    <Notice tone="warning" title={finding.explanation}>
      <Quote label={t('check.inDraft')}>{finding.draftQuote}</Quote>
      <Quote label={t(`check.earlier.${finding.earlierIn}`, { label: finding.earlierLabel })}>
        {finding.earlierQuote}
      </Quote>
      {onLocate && (
        <button
          type="button"
          onClick={() => onLocate(finding.draftQuote)}
          className="-mb-2 min-h-touch font-semibold hover:underline"
        >
          {t('check.locate')}
        </button>
      )}
    </Notice>
  );
}

export function Continuity({ check: { quote, work, last } }: { check: Check }): ReactElement {
  const { t } = useTranslation('bible');
  const format = useFormat();
  return (
    <section aria-label={t('check.action')} className="grid grid-cols-1 gap-2">
      <PaidWork intent="check" label={t('check.action')} variant="ai" quote={quote} work={work} />
      <div aria-live="polite" className="grid grid-cols-1 gap-2 empty:hidden">
        {last && work?.status !== 'running' && (
          <>
            {last.findings.length === 0 && <Notice tone="success">{t('check.none')}</Notice>}
            {last.findings.map((finding) => (
              <FindingNotice key={`${finding.draftQuote} ${finding.earlierNumber}`} finding={finding} />
            ))}
            <p className="type-small text-text-3">
              {t(last.isOutdated ? 'check.outdated' : 'check.checkedAt', {
                time: format.dateTime(last.checkedAt),
              })}
            </p>
          </>
        )}
      </div>
    </section>
  );
}
