import { useSearchParams } from '@remix-run/react';
import { Plus } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Card } from '#app/ui/card.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { Segmented } from '#app/ui/segmented.tsx';
import { Select } from '#app/ui/select.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { castLimits, type Relationship } from '#domain/novels/cast.ts';
import { Diagram } from './diagram.tsx';
import { keyOf, TieList } from './ties.tsx';
import type { CastView, Member } from './types.ts';

function TieDialog({ members, tie }: { members: Member[]; tie?: Relationship }): ReactElement {
  const { t } = useTranslation('cast');
  const hidden = { pair: tie ? keyOf(tie) : '' };
  return (
    <Dialog title={t(tie ? 'ties.edit' : 'ties.add')} closeTo="?">
      <ActionForm
        intent="relate"
        hidden={hidden}
        stored={tie && { label: tie.label, description: tie.description }}
        keepsDraft
        variant="red"
        submit={t('ties.save')}
      >
        {(field) => (
          <>
            <div className="grid grid-cols-2 gap-3">
              {(['fromId', 'toId'] as const).map((end, index) => (
                <Select
                  key={end}
                  {...field(end, tie?.[end] ?? members[index]?.id)}
                  label={t(`fields.${end}`)}
                >
                  {members.map(({ id, name }) => (
                    <option key={id} value={id}>
                      {name}
                    </option>
                  ))}
                </Select>
              ))}
            </div>
            <Segmented
              {...field('direction', tie?.isMutual === false ? 'oneWay' : 'mutual')}
              label={t('fields.isMutual')}
              options={(['mutual', 'oneWay'] as const).map((value) => ({ value, label: t(`ties.${value}`) }))}
            />
            <TextField
              {...field('label')}
              label={t('fields.label')}
              hint={t('ties.labelHint')}
              limit={castLimits.relationshipLabel}
              required
            />
            <TextArea
              {...field('description')}
              label={t('fields.description')}
              limit={castLimits.relationshipDescription}
              rows={3}
            />
          </>
        )}
      </ActionForm>
      {tie && (
        <ActionForm
          intent="unrelate"
          hidden={hidden}
          variant="quiet"
          submit={t('ties.remove')}
          className="mt-3 border-t pt-3"
        />
      )}
    </Dialog>
  );
}

interface RelationshipsProps {
  cast: CastView;
  /** Shown in place of the diagram and its list. */
  instead?: ReactNode;
  children?: ReactNode;
}

export function Relationships({
  cast: { members, relationships },
  instead,
  children,
}: RelationshipsProps): ReactElement | null {
  const { t } = useTranslation('cast');
  const opened = useSearchParams()[0].get('tie');
  if (members.length < 2) return null;
  const add = (
    <ButtonLink to="?tie=new" preventScrollReset icon={Plus} className="shrink-0">
      {t('ties.add')}
    </ButtonLink>
  );
  return (
    <Card as="section" title={t('ties.title')} action={add}>
      {instead ?? (
        <div className="grid grid-cols-1 items-start gap-x-6 gap-y-2 md:grid-cols-2">
          <Diagram members={members} ties={relationships} />
          <TieList members={members} ties={relationships} isEditable />
        </div>
      )}
      {children}
      {opened !== null && (
        <TieDialog members={members} tie={relationships.find((tie) => keyOf(tie) === opened)} />
      )}
    </Card>
  );
}
