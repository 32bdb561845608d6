import { second } from '../time.ts';
import {
  cooldownSeconds,
  dailyCaps,
  mapMeters,
  meterMax,
  statusEvents,
  type Action,
  type MeterName,
  type Meters,
  type Outcome,
  type Proposal,
  type StatusEvent,
} from './meters.ts';

const eventLevels = [
  ...(['affection', 'intimacy', 'trust', 'understanding'] as const).flatMap((id) =>
    [50, 70, 90].map((level) => ({ id, level })),
  ),
  { id: 'jealousy', level: 70 },
  { id: 'tension', level: 70 },
] as const;

const unwelcome: MeterName[] = ['jealousy', 'tension'];

function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

/** Totals are kept unbounded, so that any reply's changes can be taken back exactly. This is what they show. */
export function boundedMeters(totals: Meters): Meters {
  return mapMeters((name) => clamp(totals[name], 0, meterMax));
}

export function shiftMeters(totals: Meters, amounts: Meters, sign: 1 | -1): Meters {
  return mapMeters((name) => totals[name] + sign * amounts[name]);
}

export interface PastChange extends Proposal {
  day: string;
  at: Date;
}

interface Situation {
  totals: Meters;
  /** At least those of today and of the longest cooldown. */
  past: PastChange[];
  day: string;
  at: Date;
}

function isCoolingDown(action: Action, { past, at }: Situation): boolean {
  return past.some(
    (change) =>
      change.actions.includes(action) &&
      Math.abs(at.getTime() - change.at.getTime()) < cooldownSeconds[action] * second,
  );
}

function roomToday(name: MeterName, direction: 1 | -1, { past, day }: Situation): number {
  const used = past
    .filter((change) => change.day === day)
    .reduce((sum, { amounts }) => sum + Math.max(0, direction * amounts[name]), 0);
  return Math.max(0, dailyCaps[name] - used);
}

/** Applies cooldowns, daily caps and bounds. A turn that repeats an action too soon earns nothing, but can still hurt. */
export function judgeProposal(proposal: Proposal, situation: Situation): Outcome {
  const before = boundedMeters(situation.totals);
  const proposed = [...new Set(proposal.actions)];
  const blocked = proposed.filter((action) => isCoolingDown(action, situation));
  const actions = blocked.length > 0 ? [] : proposed;

  const amounts = mapMeters((name) => {
    const wanted = proposal.amounts[name];
    if (blocked.length > 0 && wanted > 0 !== unwelcome.includes(name)) return 0;
    const down = Math.min(before[name], roomToday(name, -1, situation));
    const up = Math.min(meterMax - before[name], roomToday(name, 1, situation));
    return clamp(wanted, 0 - down, up);
  });

  const events: StatusEvent[] = [
    ...eventLevels.filter(({ id, level }) => before[id] < level && before[id] + amounts[id] >= level),
    ...actions.flatMap((id) => (id in statusEvents ? [{ id } as StatusEvent] : [])),
  ];
  return { amounts, actions, blocked, events };
}
