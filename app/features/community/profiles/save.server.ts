import type { AppLoadContext } from '@remix-run/node';
import { field, uploadsOf } from '#app/lib/action.server.ts';
import { freshen } from '#app/lib/drafts/drafts.server.ts';

/** Carries out one of the profile's forms. False when the form was some other one. */
export async function saveProfile(context: AppLoadContext, form: FormData): Promise<boolean> {
  const { profiles } = context.api;
  switch (field(form, 'intent')) {
    case 'profile': {
      const { displayName, statusMessage, bio } = await profiles.mine();
      freshen(context, form, { displayName, statusMessage, bio });
      await profiles.update({
        displayName: field(form, 'displayName'),
        statusMessage: field(form, 'statusMessage'),
        bio: field(form, 'bio'),
        // The form says so under both fields.
        isBioPublic: true,
      });
      return true;
    }
    case 'photo': {
      const [photo = { content: '' }] = await uploadsOf(form, 'photo');
      await profiles.setPhoto({ from: 'file', photo });
      return true;
    }
    case 'favourite':
      await profiles.setPhoto({ from: 'favourite', characterId: field(form, 'characterId') });
      return true;
    case 'noPhoto':
      await profiles.setPhoto({ from: 'nothing' });
      return true;
    default:
      return false;
  }
}
