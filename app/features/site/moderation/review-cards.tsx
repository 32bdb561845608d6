import type { ReactElement } from 'react';
import { novelPath } from '#app/features/novels/studio/paths.ts';
import type { Outputs } from '#app/lib/api.ts';
import { useViewer } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { Card } from '#app/ui/card.tsx';
import { HiddenNotice } from '#app/ui/hidden-notice.tsx';
import { Link } from '#app/ui/link.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { imageUrl } from '#domain/base/images.ts';
import { hiddenReasonLimits, reportLimits } from '#domain/site/reports.ts';
import { ReportFacts } from './report-facts.tsx';
import { Standing } from './standing.tsx';

type Review = Outputs['moderation']['review'];
type Content = NonNullable<Review['content']>;

export function ContentCard({ content, text }: { content: Content; text: string }): ReactElement {
  const { t } = useTranslation('moderation');
  const isAdmin = useViewer()?.role === 'admin';
  const isOnShow = content.isPublic && content.hiddenReason === null;
  return (
    <Card as="section" title={t(`kinds.${content.kind}`)} action={<Standing content={content} />}>
      <div className="grid grid-cols-1 justify-items-start gap-3">
        {isOnShow && content.picture && (
          <img src={imageUrl(content.picture, 320)} alt={content.title} className="h-48 rounded-control" />
        )}
        {text && (
          <div
            role="region"
            aria-label={content.title}
            tabIndex={0}
            className="max-h-96 w-full overflow-y-auto rounded-control bg-fill p-4 whitespace-pre-wrap"
          >
            {text}
          </div>
        )}
        {isOnShow && (
          <Link to={content.url} className="py-1 underline">
            {t('review.open')}
          </Link>
        )}
        {isAdmin && content.kind === 'novel' && (
          <Link to={`${novelPath(content.id)}/settings`} className="py-1 underline">
            {t('review.novelSettings')}
          </Link>
        )}
      </div>
    </Card>
  );
}

export function HideCard({ content: { kind, hiddenReason } }: { content: Content }): ReactElement {
  const { t } = useTranslation('moderation');
  const intent = hiddenReason === null ? 'hide' : 'unhide';
  const words = kind === 'profile' ? 'clear' : intent;
  return (
    <Card as="section" title={t(`review.${words}`)}>
      <HiddenNotice reason={hiddenReason} className="mb-4" />
      <ActionForm
        key={intent}
        intent={intent}
        submit={t(`review.${words}`)}
        variant={intent === 'hide' ? 'red' : 'ink'}
      >
        {(fieldOf) => (
          <TextField
            {...fieldOf('reason')}
            label={t('fields.reason')}
            hint={t(`review.${words}Hint`)}
            limit={hiddenReasonLimits.max}
          />
        )}
      </ActionForm>
    </Card>
  );
}

export function ReportsCard({ reports }: Pick<Review, 'reports'>): ReactElement {
  const { t } = useTranslation('moderation');
  return (
    <Card as="section" title={t('review.reports')}>
      <ul className="divide-y">
        {reports.map((report) => (
          <li key={report.id} className="py-3 first:pt-0">
            <ReportFacts report={report} />
          </li>
        ))}
      </ul>
      {reports.some(({ answeredAt }) => answeredAt === null) && (
        <ActionForm intent="answer" keepsDraft submit={t('review.answer')} className="mt-2">
          {(fieldOf) => (
            <TextArea
              {...fieldOf('answer')}
              label={t('fields.answer')}
              hint={t('review.answerHint')}
              rows={2}
              limit={reportLimits.text.max}
            />
          )}
        </ActionForm>
      )}
    </Card>
  );
}
