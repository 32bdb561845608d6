import type { AppLoadContext } from '@remix-run/node';
import { paymentOf } from '#app/features/billing/wallet/payment.server.ts';
import { failureOf, field, optionalField, requestOf, uploadsOf } from '#app/lib/action.server.ts';
import type { Inputs, Outputs } from '#app/lib/api.ts';
import { freshen } from '#app/lib/drafts/drafts.server.ts';
import { safeRedirectPath } from '#app/lib/session.server.ts';
import type { Region } from '#domain/base/images.ts';
import type { Expression } from '#domain/characters/expressions.ts';
import { sheetFields, textsOf } from '#domain/characters/sections.ts';
import { changesOf } from './changes.server.ts';
import { explained } from './explain.server.ts';

export interface Outcome {
  /** Shown as a toast. */
  message?: string;
  /** Lets the toast take the change back. */
  undoId?: string;
  /** The message says more than "done", so it is never brief. */
  needsReading?: boolean;
  /** Where the user has to decide something first. */
  goTo?: string;
  /** After an edit. */
  changed?: Outputs['characters']['update']['changed'];
  /** A new variation. */
  variationId?: string;
}

type Handler = (context: AppLoadContext, id: string, form: FormData) => Promise<Outcome>;

const listOf = (form: FormData, name: string): string[] =>
  form.getAll(name).filter((value) => typeof value === 'string');

function regionsOf(form: FormData): Region[] {
  return listOf(form, 'region').map((region) => {
    const [x = NaN, y = NaN, width = NaN, height = NaN] = region.split(' ').map(Number);
    return { x, y, width, height };
  });
}

/** A page without JavaScript cannot follow the work, so its request waits for the result. */
async function follow(
  { api }: AppLoadContext,
  form: FormData,
  { generationId }: { generationId: string },
): Promise<Outcome> {
  if (!form.has('live')) await api.generations.get({ id: generationId, waitSeconds: 20 });
  return {};
}

export const intents = {
  async update(context, id, form) {
    const { api, t } = context;
    const character = await api.characters.get({ id });
    freshen(context, form, textsOf({ ...character, ...character.sheet }, sheetFields));
    const { changed } = await api.characters.update(changesOf(form, character));
    return { changed, message: t(changed.length > 0 ? 'profile:edit.saved' : 'profile:edit.unchanged') };
  },
  async regenerate(context, id, form) {
    const settings = form.has('settings');
    const started = await context.api.characters.regenerate({
      ...paymentOf(form),
      id,
      settings,
      appearance: form.has('appearance'),
      image: form.has('image'),
      request: field(form, 'request'),
    });
    await follow(context, form, started);
    return settings ? {} : { goTo: safeRedirectPath(field(form, 'imageAt'), `/characters/${id}`) };
  },
  async draw(context, id, form) {
    const started = await context.api.characters.draw({
      ...paymentOf(form),
      id,
      mode: field(form, 'mode') as Inputs['characters']['draw']['mode'],
      request: field(form, 'request'),
      regions: form.has('useRegions') ? regionsOf(form) : undefined,
    });
    return follow(context, form, started);
  },
  async choose({ api, t }, id, form) {
    const choice = {
      id,
      kind: field(form, 'kind'),
      keep: field(form, 'keep'),
    } as Inputs['characters']['choose'];
    return {
      ...(await api.characters.choose(choice)),
      message: t(choice.keep === 'new' ? 'portraits:compare.tookNew' : 'portraits:compare.keptOriginal'),
    };
  },
  async dismiss({ api }, id) {
    await api.generations.dismiss({ id });
    return {};
  },
  async confirm({ api, t }, id) {
    await api.characters.confirmPortrait({ id });
    return { message: t('portraits:confirm.done') };
  },
  async apply({ api, t }, id, form) {
    await api.characters.applyImage({ id, imageId: field(form, 'imageId') });
    return { message: t('portraits:room.applied') };
  },
  async deselect({ api, t }, id, form) {
    await api.characters.deselectImage({ id, imageId: field(form, 'imageId') });
    return { message: t('portraits:room.removed') };
  },
  async upload({ api, t }, id, form) {
    const [file = { content: '' }] = await uploadsOf(form, 'file');
    const emotion = optionalField(form, 'emotion') as Expression | undefined;
    await api.characters.uploadPortrait({ id, file, emotion });
    return { message: t('portraits:room.applied') };
  },
  async express({ api, t }, id, form) {
    const imageId = optionalField(form, 'imageId') ?? null;
    await api.characters.setExpression({ id, emotion: field(form, 'emotion') as Expression, imageId });
    return { message: t('workshop:saved') };
  },
  async translate({ api }, id) {
    await api.characters.translate({ id });
    return {};
  },
  async save({ api, t }, id) {
    await api.characters.save({ id });
    return { message: t('profile:saved') };
  },
  async visibility({ api, t }, id, form) {
    const isPublic = field(form, 'value') === 'true';
    await api.characters.setVisibility({ id, isPublic });
    return { message: t(isPublic ? 'vault:madePublic' : 'vault:madePrivate') };
  },
  async activate({ api, t }, id, form) {
    const isActive = field(form, 'value') === 'true';
    try {
      await api.characters.setActive({ id, isActive, whenFull: optionalField(form, 'whenFull') });
    } catch (error) {
      if (failureOf(error).code !== 'characters.noRoom' || !form.has('swapAt')) throw error;
      return { goTo: safeRedirectPath(field(form, 'swapAt'), '/my-characters') };
    }
    return { message: t(isActive ? 'vault:activated' : 'vault:deactivated') };
  },
  async vary({ api, t }, id, form) {
    const {
      id: variationId,
      version,
      isActive,
    } = await api.characters.createVariation({ id, ...requestOf(form) });
    const message = t(isActive ? 'vault:variationCreated' : 'vault:variationResting', { version });
    return { variationId, message, needsReading: !isActive };
  },
  async delete({ api, t }, id) {
    await explained(api.characters.delete({ id }), t('server:failed.deleteMissing'), 'characters.notFound');
    return { message: t('vault:deleted') };
  },
  async favourites({ api, t }, _id, form) {
    const [chosen, before] = [listOf(form, 'chosen'), listOf(form, 'before')];
    await api.characters.setFavourites({
      add: chosen.filter((id) => !before.includes(id)),
      remove: before.filter((id) => !chosen.includes(id)),
    });
    return { message: t('vault:favourites.saved') };
  },
} satisfies Record<string, Handler>;

export type Intent = keyof typeof intents;
