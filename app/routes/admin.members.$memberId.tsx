import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { useAccountName } from '#app/features/base/use-account-name.ts';
import { HistoryList } from '#app/features/billing/wallet/history-list.tsx';
import { MemberIdentity } from '#app/features/site/admin/member-identity.tsx';
import { act, cursorOf, field, load, type Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import { useFormat } from '#app/lib/format.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { useSite } from '#app/lib/root-data.ts';
import { useActionResult } from '#app/lib/submission.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { Button } from '#app/ui/button.tsx';
import { Card } from '#app/ui/card.tsx';
import { Checkbox } from '#app/ui/checkbox.tsx';
import { FactList } from '#app/ui/fact-list.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import { Form } from '#app/ui/form.tsx';
import { NewSecret } from '#app/ui/new-secret.tsx';
import { NextPageLink } from '#app/ui/next-page-link.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Select } from '#app/ui/select.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { useForm } from '#app/ui/use-form.ts';

export const handle: RouteHandle = { i18n: ['shop', 'wallet', 'verification'] };

const staffRoles = ['moderator', 'admin'] as const;
const statuses = ['active', 'deactivated', 'blocked'] as const;

export function loader({ request, context, params: { memberId = '' } }: LoaderFunctionArgs): Promise<{
  member: Outputs['admin']['member'];
  history: Outputs['admin']['memberHistory'];
}> {
  return load(request, async () => ({
    member: await context.api.admin.member({ id: memberId }),
    history: await context.api.admin.memberHistory({ id: memberId, ...cursorOf(request) }),
  }));
}

export function action({
  request,
  context,
  params: { memberId = '' },
}: ActionFunctionArgs): Promise<TypedResponse<Rejection> | { resetLink: string }> {
  return act(request, async (form) => {
    if (field(form, 'intent') === 'resetLink')
      return { resetLink: context.origin + (await context.api.admin.issueResetLink({ id: memberId })).path };
    const saved = redirectWithFlash(`/admin/members/${memberId}`, context.t('admin:saved'));
    if (['vouch', 'withdraw'].includes(field(form, 'intent'))) {
      const birthDate = field(form, 'intent') === 'vouch' ? field(form, 'birthDate') : null;
      await context.api.admin.setIdentity({ id: memberId, birthDate, reason: field(form, 'reason') });
      return saved;
    }
    await context.api.admin.setStanding({
      id: memberId,
      status: statuses.find((status) => status === field(form, 'status')),
      reason: field(form, 'reason'),
      isAuthor: form.has('isAuthor'),
      phoneVerified: form.has('phoneVerified'),
      staffRole: staffRoles.find((role) => role === field(form, 'staffRole')) ?? null,
    });
    return saved;
  });
}

export default function Member(): ReactElement {
  const { t } = useTranslation(['admin', 'common']);
  const nameOf = useAccountName();
  const form = useForm({ intent: 'standing' });
  const format = useFormat();
  const { member, history } = useLoaderData<typeof loader>();
  const result = useActionResult<Partial<Rejection> & { resetLink?: string }>();
  const { failure } = form;
  const { hasMail } = useSite();
  return (
    <>
      <PageHeader title={member.displayName} description={nameOf(member.username)} />
      <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
        <Card>
          <FactList
            facts={[
              [t('members.email'), member.email ? nameOf(member.email) : '—'],
              [t('members.joined'), format.dateTime(member.createdAt)],
              [t('members.lastLogin'), format.dateTime(member.lastLoginAt)],
              [t('fields.status'), t(`members.statuses.${member.status}`)],
              [
                t('members.emailVerified'),
                member.emailVerifiedAt ? format.dateTime(member.emailVerifiedAt) : '—',
              ],
              ['ID', member.id],
            ]}
          />
        </Card>
        <Card as="section" title={t('members.role')}>
          <Form form={form} className="grid gap-3">
            <Select
              name="staffRole"
              label={t('fields.staffRole')}
              defaultValue={member.staffRole ?? ''}
              error={failure?.fields.staffRole}
            >
              <option value="">{t('members.noStaffRole')}</option>
              {staffRoles.map((role) => (
                <option key={role} value={role}>
                  {t(`common:role.${role}`)}
                </option>
              ))}
            </Select>
            <Select
              name="status"
              label={t('fields.status')}
              hint={t('members.statusHint')}
              defaultValue={member.status}
            >
              {statuses.map((status) => (
                <option key={status} value={status}>
                  {t(`members.statuses.${status}`)}
                </option>
              ))}
            </Select>
            <Checkbox name="isAuthor" label={t('common:role.author')} defaultChecked={member.isAuthor} />
            <Checkbox
              name="phoneVerified"
              label={t('members.phoneVerified')}
              defaultChecked={member.phoneVerifiedAt !== null}
            />
            <TextField name="reason" label={t('fields.reason')} limit={200} error={failure?.fields.reason} />
            <FormError failure={failure} />
            <Button type="submit" variant="red" pending={form.pending}>
              {t('save')}
            </Button>
          </Form>
        </Card>
        {member.status !== 'deleted' && <MemberIdentity member={member} />}
        {!(hasMail && member.email) && member.status === 'active' && (
          <Card as="section" title={t('resetLink.title')} className="md:col-span-2">
            <p className="mb-4 text-text-2">{t('resetLink.intro')}</p>
            {result?.resetLink ? (
              <NewSecret
                title={t('resetLink.issued')}
                hint={t('resetLink.shownOnce')}
                secret={result.resetLink}
              />
            ) : (
              <ActionForm intent="resetLink" submit={t('resetLink.issue')} />
            )}
          </Card>
        )}
        <Card as="section" title={t('members.history')} className="md:col-span-2">
          {history.items.length === 0 && <p className="text-text-3">{t('nothingYet')}</p>}
          <HistoryList lines={history.items} />
          <NextPageLink cursor={history.nextCursor} />
        </Card>
      </div>
    </>
  );
}
