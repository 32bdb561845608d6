import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { useViewer } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { Badge } from '#app/ui/badge.tsx';
import { Card } from '#app/ui/card.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { NewPasswordField } from './new-password-field.tsx';

interface SecurityProps {
  security: Outputs['accounts']['security'];
}

function Verified({ is }: { is: boolean | undefined }): ReactElement {
  const { t } = useTranslation('accounts');
  return <Badge tone={is ? 'success' : 'grey'}>{t(is ? 'security.verified' : 'security.unverified')}</Badge>;
}

export function EmailCard({ security }: SecurityProps): ReactElement {
  const { t } = useTranslation('accounts');
  const { email, emailVerified } = useViewer() ?? {};
  const outbox = security.inOutbox.mail && <Notice tone="warning">{t('security.inOutbox')}</Notice>;
  const isOpen = !emailVerified && !security.hasPassword;
  return (
    <Card as="section" title={t('fields.email')} action={email && <Verified is={emailVerified} />}>
      <div className="grid grid-cols-1 gap-3">
        {!isOpen && <p>{email}</p>}
        {!emailVerified && (
          <ActionForm intent={isOpen ? 'addEmail' : 'sendVerification'} submit={t('verify.send')}>
            {(field) => (
              <>
                {isOpen && (
                  <TextField
                    {...field('email', email ?? '')}
                    type="email"
                    autoComplete="email"
                    label={t('providers.address')}
                    hint={t('providers.emailHint')}
                  />
                )}
                {outbox}
              </>
            )}
          </ActionForm>
        )}
      </div>
    </Card>
  );
}

export function PhoneCard({ security: { phone, pendingPhone, inOutbox } }: SecurityProps): ReactElement {
  const { t } = useTranslation('accounts');
  const viewer = useViewer();
  return (
    <Card as="section" id="phone" title={t('phone.title')} action={<Verified is={viewer?.phoneVerified} />}>
      <div className="grid grid-cols-1 gap-4">
        <p className="text-text-3">{phone ?? t('phone.why')}</p>
        {inOutbox.sms && <Notice tone="warning">{t('security.inOutbox')}</Notice>}
        <ActionForm
          intent="sendPhoneCode"
          submit={t(pendingPhone ? 'phone.sendAgain' : 'phone.send')}
          variant={pendingPhone ? 'grey' : 'ink'}
        >
          {(field) => (
            <TextField
              {...field('phone', pendingPhone ?? '')}
              type="tel"
              autoComplete="tel"
              label={t('fields.phone')}
              hint={t('phone.hint')}
            />
          )}
        </ActionForm>
        {pendingPhone && (
          <ActionForm intent="verifyPhone" submit={t('phone.verify')}>
            {(field) => (
              <TextField
                {...field('code')}
                inputMode="numeric"
                autoComplete="one-time-code"
                label={t('fields.code')}
                hint={t('phone.sentTo', { phone: pendingPhone })}
              />
            )}
          </ActionForm>
        )}
      </div>
    </Card>
  );
}

export function PasswordCard({ security }: SecurityProps): ReactElement {
  const { t } = useTranslation('accounts');
  if (!useViewer()?.email)
    return (
      <Card as="section" title={t('fields.password')}>
        <p className="text-text-3">{t('errors.emailFirst')}</p>
      </Card>
    );
  return (
    <Card as="section" title={t('fields.password')}>
      <ActionForm intent="changePassword" submit={t('reset.change')}>
        {(field) => (
          <>
            {security.hasPassword && (
              <TextField
                {...field('currentPassword')}
                type="password"
                autoComplete="current-password"
                label={t('fields.currentPassword')}
              />
            )}
            <NewPasswordField error={field('password').error} />
          </>
        )}
      </ActionForm>
    </Card>
  );
}

export function DevicesCard({ security: { devices } }: SecurityProps): ReactElement {
  const { t } = useTranslation('accounts');
  const format = useFormat();
  return (
    <Card as="section" title={t('devices.title')}>
      <ul className="divide-y">
        {devices.map(({ id, device, lastSeenAt, isThisOne }) => (
          <li key={id} className="flex items-center justify-between gap-3 py-3">
            <div className="min-w-0">
              <p className="type-label">{device || t('devices.unknown')}</p>
              {lastSeenAt && (
                <p className="type-small text-text-3">
                  {t('tokens.lastUsed', { when: format.relative(lastSeenAt) })}
                </p>
              )}
            </div>
            {isThisOne ? (
              <Badge tone="info">{t('devices.thisOne')}</Badge>
            ) : (
              <ActionForm
                intent="signOutDevices"
                hidden={{ id }}
                submit={t('devices.signOut')}
                variant="grey"
              />
            )}
          </li>
        ))}
      </ul>
      {devices.length > 1 && (
        <ActionForm
          intent="signOutDevices"
          hidden={{ id: '' }}
          submit={t('devices.signOutOthers')}
          className="mt-3"
        />
      )}
    </Card>
  );
}
