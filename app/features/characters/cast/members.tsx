import { useSearchParams } from '@remix-run/react';
import { ArrowUpToLine, EllipsisVertical, MessageCircle, UserMinus } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Rejection } from '#app/lib/action.server.ts';
import { useActionResult } from '#app/lib/submission.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { Badge } from '#app/ui/badge.tsx';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Card } from '#app/ui/card.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import { MenuItem } from '#app/ui/menu-item.tsx';
import { Menu } from '#app/ui/menu.tsx';
import { QuickForm } from '#app/ui/quick-form.tsx';
import { castLimits } from '#domain/novels/cast.ts';
import { PersonaDialog } from './persona-dialog.tsx';
import { Picker } from './picker.tsx';
import { PlayerCard, PlayerGrid } from './player-card.tsx';
import type { CastData, Member } from './types.ts';

function MemberMenu({ member: { id, name }, isFirst }: { member: Member; isFirst: boolean }): ReactElement {
  const { t } = useTranslation('cast');
  return (
    <Menu label={t('member.menu', { name })} trigger={<EllipsisVertical size={20} />} className="-mr-2">
      {!isFirst && (
        <QuickForm intent="toFront" hidden={{ id }}>
          <MenuItem type="submit" icon={ArrowUpToLine}>
            {t('member.toFront')}
          </MenuItem>
        </QuickForm>
      )}
      <MenuItem icon={UserMinus} to={`?remove=${id}`} preventScrollReset>
        {t('member.remove')}
      </MenuItem>
    </Menu>
  );
}

interface MembersProps {
  data: CastData;
  /** Lets the author open members to readers. */
  withPersonas?: boolean;
}

export function Members({ data, withPersonas }: MembersProps): ReactElement {
  const { t } = useTranslation('cast');
  const [search] = useSearchParams();
  const { members } = data.cast;
  const posted = useActionResult<Partial<Rejection>>();
  const [leaving, presented] = ['remove', 'persona'].map((name) =>
    members.find(({ id }) => id === search.get(name)),
  );
  const count = (
    <span className="type-small text-text-3 tabular-nums">
      {members.length}/{castLimits.members}
    </span>
  );
  return (
    <Card as="section" title={t('title')} action={count}>
      {withPersonas && <p className="mb-4 text-text-3">{t('lead')}</p>}
      <FormError failure={posted?.values?.intent === 'toFront' ? posted.failure : undefined} />
      {members.length === 0 && (
        <p className="rounded-card bg-fill p-6 text-center text-text-2">{t('empty')}</p>
      )}
      <PlayerGrid>
        {members.map((member, index) => (
          <PlayerCard
            key={member.id}
            player={member}
            data={data}
            menu={<MemberMenu member={member} isFirst={index === 0} />}
            badges={
              <>
                {member.isOpen && <Badge tone="success">{t('member.open')}</Badge>}
                {!member.isOnStage && <Badge tone="warning">{t('member.resting')}</Badge>}
              </>
            }
          >
            {!member.isOnStage && <p className="type-small text-text-3">{t('member.restingHint')}</p>}
            {withPersonas && (
              <ButtonLink to={`?persona=${member.id}`} preventScrollReset icon={MessageCircle}>
                {t(member.isApproved ? 'persona.edit' : 'persona.create')}
              </ButtonLink>
            )}
          </PlayerCard>
        ))}
      </PlayerGrid>
      <Picker key={members.length} data={data} />
      {presented && <PersonaDialog member={presented} />}
      {leaving && (
        <Dialog title={t('member.remove')} description={leaving.name} closeTo="?">
          <ActionForm intent="remove" hidden={{ id: leaving.id }} variant="red" submit={t('member.remove')}>
            {() => <p className="text-text-2">{t('member.removeLead')}</p>}
          </ActionForm>
        </Dialog>
      )}
    </Card>
  );
}
