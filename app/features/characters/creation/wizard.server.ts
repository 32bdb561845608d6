import { isDeepStrictEqual } from 'node:util';
import { redirect, type AppLoadContext } from '@remix-run/node';
import { v4 as newId } from 'uuid';
import { paymentOf } from '#app/features/billing/wallet/payment.server.ts';
import { failureOf, field, numberField, optionalField, type Rejection } from '#app/lib/action.server.ts';
import type { Inputs } from '#app/lib/api.ts';
import { discardDraft, keepDraft } from '#app/lib/drafts/drafts.server.ts';
import { fieldsOf } from '#domain/base/drafts.ts';
import { leavesOf, textAt } from '#domain/characters/paths.ts';
import { splitItems } from '#domain/characters/sections.ts';
import { slidersOf } from '../actions/changes.server.ts';
import { explained } from '../actions/explain.server.ts';
import { draftKey, draftOf, lastStep, stepOf, toStep, type Draft } from './steps.ts';

type Api = AppLoadContext['api'];
type Brief = Inputs['characters']['check'];

const stepPath = (step: number): string => `/character/create?step=${step}`;

function briefOf(form: FormData): Brief {
  const personality = field(form, 'mode') === 'expert' ? 'trpg' : optionalField(form, 'personality');
  const secondary = optionalField(form, 'secondaryPersonality');
  const chosen = ['gender', 'relationship', 'appearanceStyle', 'bodyType'].map((name) => [
    name,
    optionalField(form, name),
  ]);
  const written = [
    'name',
    'relationshipDetail',
    'overallImpression',
    'occupation',
    'backgroundStory',
    'speechPersonality',
  ].map((name) => [name, field(form, name)]);
  return {
    ...Object.fromEntries([...chosen, ...written]),
    personality,
    secondaryPersonality: personality === 'trpg' || secondary === personality ? undefined : secondary,
    trpgData: personality === 'trpg' ? slidersOf(form) : undefined,
    age: optionalField(form, 'age') === undefined ? undefined : numberField(form, 'age'),
    additionalTraits: splitItems(field(form, 'additionalTraits'), 'list'),
    quirks: splitItems(field(form, 'quirks'), 'list'),
    speechExamples: splitItems(field(form, 'speechExamples'), 'lines'),
  } as Brief;
}

/** A rolled or earlier brief, as the wizard's fields. */
function fieldsOfBrief(brief: object, typed: Draft = {}): Draft {
  const filled = leavesOf(brief)
    .map(
      ([path]) =>
        [
          path.replace('trpgData.', ''),
          textAt(brief, path, path === 'speechExamples' ? '\n' : ', '),
        ] as const,
    )
    .filter(([, text]) => text !== '');
  const { personality, ...draft }: Draft = { ...typed, ...Object.fromEntries(filled) };
  return personality === 'trpg' ? { ...draft, mode: 'expert' } : { ...draft, personality: personality ?? '' };
}

/** Makes these fields the draft. One that was under way is put aside, where the wizard offers it again. */
async function switchTo(api: Api, fields: Draft): Promise<void> {
  const { version, fields: earlier } = await api.drafts.get({ key: draftKey });
  if (isDeepStrictEqual(earlier, fields)) return;
  if (Object.keys(earlier).length > 0)
    await api.drafts.save({ key: `${draftKey}:${newId()}`, baseVersion: 0, fields: earlier });
  await api.drafts.save({ key: draftKey, baseVersion: version, fields });
}

/** Once its brief is the draft again, a failed creation leaves the vault's notices. */
export async function retryCreation(api: Api, id: string): Promise<Response> {
  const { input, failure } = await api.generations.get({ id });
  await switchTo(api, fieldsOfBrief(input));
  if (failure) await api.generations.dismiss({ id });
  return redirect(stepPath(lastStep), 303);
}

/** Goes on with a draft that was put aside, or discards it. */
export async function settleAside(context: AppLoadContext, form: FormData): Promise<Response> {
  const { api } = context;
  if (!form.has('resume')) return discardDraft(context, field(form, 'aside'), stepPath(1));
  const { key, fields, version } = await api.drafts.get({ key: field(form, 'aside') });
  if (Object.keys(fields).length > 0) await switchTo(api, fields);
  await api.drafts.save({ key, baseVersion: version, fields: {} });
  return redirect(stepPath(1), 303);
}

/** Going forward needs the steps so far to be right. Later ones may still be empty. */
async function move(api: Api, form: FormData): Promise<Response | Rejection> {
  const [from, to] = [toStep(field(form, 'from')), toStep(field(form, 'goto'))];
  const failure =
    to > from ? await api.characters.check(briefOf(form)).then(() => undefined, failureOf) : undefined;
  const faults = Object.entries(failure?.fields ?? {}).filter(([path]) => stepOf(path) < to);
  if (failure && faults.length > 0)
    return { failure: { ...failure, fields: Object.fromEntries(faults) }, values: draftOf(fieldsOf(form)) };
  return redirect(stepPath(to), 303);
}

async function create({ api, t }: AppLoadContext, form: FormData): Promise<Response> {
  const payment = paymentOf(form);
  try {
    const { generationId } = await explained(
      api.characters.create({ ...briefOf(form), ...payment, whenFull: optionalField(form, 'whenFull') }),
      t(payment.quote ? 'server:failed.payment' : 'server:failed.paymentCheck'),
    );
    await api.drafts.save({
      key: draftKey,
      baseVersion: (await api.drafts.get({ key: draftKey })).version,
      fields: {},
    });
    if (!form.has('live')) await api.generations.get({ id: generationId, waitSeconds: 20 });
    return redirect(`/character/generating/${generationId}`, 303);
  } catch (error) {
    if (failureOf(error).status !== 401) throw error;
    return redirect(`/login?redirectTo=${encodeURIComponent(stepPath(lastStep))}`, 303);
  }
}

/** Every post saves the draft. One that names no intent and no step makes the character. */
export async function submitWizard(context: AppLoadContext, form: FormData): Promise<Response | Rejection> {
  const { api } = context;
  const intent = field(form, 'intent');
  const draft = draftOf(fieldsOf(form));
  // A post that did not come from the wizard has seen no draft, so it replaces none.
  const keep = (fields: Draft): Promise<void> =>
    form.has('draftVersion') ? keepDraft(context, draftKey, form, fields) : switchTo(api, fields);
  if (intent === 'reset') return keep({}).then(() => redirect(stepPath(1), 303));
  // However an adventurer leaves the first step, the dice make the character.
  const awaitsDice =
    draft.mode === 'adventurer' &&
    !draft.name &&
    field(form, 'from') === '1' &&
    toStep(field(form, 'goto')) > 1;
  if (intent === 'roll' || awaitsDice) {
    await keep(fieldsOfBrief(await api.characters.roll(), draft));
    return redirect(stepPath(awaitsDice ? toStep(field(form, 'goto')) : lastStep), 303);
  }
  await keep(draft);
  return form.has('goto') ? move(api, form) : create(context, form);
}
