import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { BalanceCard, TicketsCard } from '#app/features/billing/wallet/balance-card.tsx';
import { Links } from '#app/features/site/shell/account-menu.tsx';
import { memberLinks } from '#app/features/site/shell/links.ts';
import { load } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useViewer } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Avatar } from '#app/ui/avatar.tsx';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Card } from '#app/ui/card.tsx';
import { FactList } from '#app/ui/fact-list.tsx';
import { Page } from '#app/ui/page.tsx';
import { imageSource } from '#domain/base/images.ts';

export const handle: RouteHandle = { i18n: ['profiles', 'wallet', 'subscriptions', 'shop'] };
export const meta = pageMeta('profiles', (t) => t('title'));

interface ProfileData {
  profile: Outputs['profiles']['mine'];
  balance: Outputs['wallet']['balance'];
  subscription: Outputs['subscriptions']['overview']['subscription'];
}

export function loader({ request, context: { api } }: LoaderFunctionArgs): Promise<ProfileData> {
  return load(request, async () => ({
    profile: await api.profiles.mine(),
    balance: await api.wallet.balance(),
    subscription: (await api.subscriptions.overview()).subscription,
  }));
}

export default function MyProfile(): ReactElement {
  const { t } = useTranslation(['profiles', 'common', 'subscriptions', 'shop']);
  const format = useFormat();
  const viewer = useViewer();
  const { profile, balance, subscription } = useLoaderData<typeof loader>();
  const { lastMessageAt } = profile.activity;
  const status = subscription?.cancelAtPeriodEnd ? 'ending' : (subscription?.state ?? 'active');
  return (
    <Page width="read" canvas className="grid grid-cols-1 gap-4">
      <Card>
        <div className="flex flex-wrap items-center gap-4">
          <Avatar name={profile.displayName} {...imageSource(profile.photo, 160)} size="xl" />
          <div className="min-w-40 flex-1">
            <h1 className="type-h1">{profile.displayName}</h1>
            <p className="text-text-3">
              @{profile.username} · {viewer && t(`common:role.${viewer.role}`)}
            </p>
            <p>{profile.statusMessage}</p>
          </div>
          <ButtonLink to="/settings">{t('edit')}</ButtonLink>
        </div>
        {profile.bio && <p className="mt-4 whitespace-pre-line text-text-2">{profile.bio}</p>}
        <p className="mt-4 type-small text-text-3">
          {t('joined', { date: format.date(profile.createdAt) })}
          {profile.profileUpdatedAt &&
            ` · ${t('updated', { when: format.relative(profile.profileUpdatedAt) })}`}
        </p>
      </Card>
      <Card className="p-2! nav:hidden">
        <nav aria-label={t('common:nav.me')}>
          <Links links={memberLinks.filter(({ to }) => to !== '/profile')} className="grid grid-cols-2" />
        </nav>
      </Card>
      <BalanceCard balance={balance} />
      <Card
        as="section"
        title={t('common:nav.subscription')}
        action={<ButtonLink to="/subscription">{t('managePlan')}</ButtonLink>}
      >
        <p className="type-label">
          {t(`subscriptions:status.${status}`, { plan: t(`shop:plans.${subscription?.tier ?? 'free'}`) })}
        </p>
      </Card>
      <Card as="section" title={t('activity.title')}>
        <FactList
          facts={[
            ...(['characters', 'novels', 'chats', 'messages'] as const).map(
              (name) => [t(`activity.${name}`), format.number(profile.activity[name])] as const,
            ),
            [t('activity.lastMessage'), lastMessageAt ? format.relative(lastMessageAt) : ''],
          ]}
        />
      </Card>
      <TicketsCard balance={balance} />
    </Page>
  );
}
