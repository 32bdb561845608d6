import { identityProviders, type IdentityProviderName } from '#domain/accounts/sign-up.ts';
import type { Config } from '#server/platform/config.ts';
import { checkOpenId } from '#server/providers/identity/openid.ts';
import { attempt, type Finding } from './finding.ts';

const brands = { kakao: 'Kakao', naver: 'Naver', google: 'Google' };

async function checkSignIn(name: IdentityProviderName, { signIn, publicUrl }: Config): Promise<Finding> {
  const subject = `${brands[name]} sign-in`;
  const settings = signIn[name];
  if (!settings) return { subject, level: 'note', text: 'It is off.' };
  const found = await attempt({
    subject,
    works: `The issuer answers${settings.adminKey ? ' and takes the admin key' : ''}. Only a sign-in can prove the client id and secret, and that ${publicUrl ?? ''}/auth/${name}/callback is registered.`,
    advice: `Check ${name.toUpperCase()}_ISSUER${settings.adminKey ? ' and KAKAO_ADMIN_KEY' : ''}.`,
    run: () => checkOpenId(settings),
  });
  if (name !== 'kakao' || settings.adminKey || found.level !== 'ok') return found;
  const text = `${found.text} Set KAKAO_ADMIN_KEY, or a member whose token has expired stays linked at Kakao after leaving.`;
  return { subject, level: 'note', text };
}

export const signInChecks = identityProviders.map((name) => (config: Config) => checkSignIn(name, config));
