import type { ReactElement } from 'react';
import { useNovel } from '#app/features/novels/reading/novel/use-novel.ts';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { FactList } from '#app/ui/fact-list.tsx';

export default function About(): ReactElement {
  const { t } = useTranslation('reading');
  const format = useFormat();
  const novel = useNovel();
  return (
    <div className="grid grid-cols-1 gap-8 py-6">
      <p lang={novel.locale} className="text-base leading-relaxed whitespace-pre-wrap">
        {novel.description}
      </p>
      <FactList
        facts={[
          [t('novel.began'), novel.firstPublishedAt ? format.date(novel.firstPublishedAt) : ''],
          [t('novel.updated'), novel.lastPublishedAt ? format.date(novel.lastPublishedAt) : ''],
          [t('counts.views'), format.number(novel.viewCount)],
          [t('counts.readers'), format.number(novel.viewerCount)],
          [t('counts.likes'), format.number(novel.likeCount)],
          [t('counts.comments'), format.number(novel.commentCount)],
        ]}
      />
    </div>
  );
}
