import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { Avatar } from '#app/ui/avatar.tsx';
import { Card } from '#app/ui/card.tsx';
import { ImageField } from '#app/ui/image-field.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { accountLimits } from '#domain/accounts/limits.ts';
import { imageSource } from '#domain/base/images.ts';

type Profile = Outputs['profiles']['mine'];

export function ProfileCard({ profile }: { profile: Profile }): ReactElement {
  const { t } = useTranslation(['profiles', 'accounts']);
  return (
    <Card as="section" title={t('title')} className="sm:col-span-2">
      <ActionForm
        intent="profile"
        stored={{ displayName: profile.displayName, statusMessage: profile.statusMessage, bio: profile.bio }}
        keepsDraft
        submit={t('save')}
      >
        {(field) => (
          <>
            <TextField
              {...field('displayName')}
              label={t('fields.displayName')}
              limit={accountLimits.displayName.max}
            />
            <TextField
              {...field('statusMessage')}
              label={t('fields.statusMessage')}
              hint={t('shownToReaders')}
              limit={accountLimits.statusMessage.max}
            />
            <TextArea
              {...field('bio')}
              label={t('fields.bio')}
              hint={t('shownToReaders')}
              limit={accountLimits.bio.max}
            />
            {profile.email && <TextField label={t('accounts:fields.email')} value={profile.email} readOnly />}
          </>
        )}
      </ActionForm>
    </Card>
  );
}

export function PhotoCard({
  profile,
  favourites,
}: {
  profile: Profile;
  favourites: Outputs['characters']['favourites'];
}): ReactElement {
  const { t } = useTranslation('profiles');
  return (
    <Card as="section" title={t('photo.title')} className="sm:col-span-2">
      <div className="grid grid-cols-1 gap-5 sm:grid-cols-[auto_minmax(0,1fr)]">
        <div className="grid content-start justify-items-center gap-2">
          <Avatar name={profile.displayName} {...imageSource(profile.photo, 160)} size="xl" />
          {profile.photo && <ActionForm intent="noPhoto" submit={t('photo.remove')} variant="quiet" />}
        </div>
        <div className="grid grid-cols-1 gap-4">
          <ActionForm intent="photo" submit={t('photo.upload')} withFiles>
            {(field) => (
              <ImageField
                {...field('photo')}
                label={t('fields.photo')}
                hint={t('photo.hint', { megabytes: accountLimits.photoMegabytes })}
              />
            )}
          </ActionForm>
          <p className="type-small text-text-3">
            {t(favourites.length > 0 ? 'photo.favourites' : 'photo.noFavourites')}
          </p>
          <div className="flex flex-wrap gap-2 empty:hidden">
            {favourites.map(({ id, name, portrait }) => (
              <ActionForm
                key={id}
                intent="favourite"
                hidden={{ characterId: id }}
                variant="grey"
                submit={
                  <>
                    <Avatar name={name} {...imageSource(portrait, 80)} size="sm" />
                    {name}
                  </>
                }
              />
            ))}
          </div>
        </div>
      </div>
    </Card>
  );
}
