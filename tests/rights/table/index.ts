import type { Row } from '../rules.ts';
import { resolve, type Scene } from '../scene.ts';
import * as accounts from './accounts.ts';
import * as admin from './admin.ts';
import * as billingAdmin from './billing-admin.ts';
import * as characters from './characters.ts';
import * as chats from './chats.ts';
import * as money from './money.ts';
import * as reading from './reading.ts';
import * as studio from './studio.ts';
import * as writing from './writing.ts';

function flatten(table: object, prefix = ''): [string, Row][] {
  return Object.entries(table).flatMap(([name, entry]): [string, Row][] =>
    Array.isArray(entry) ? [[prefix + name, entry as Row]] : flatten(entry, `${prefix}${name}.`),
  );
}

const tables = [accounts, characters, chats, reading, studio, writing, money, billingAdmin, admin];

/** Who may call each procedure, and a valid input for it, by its dotted path. */
export const rows = new Map(tables.flatMap((table) => flatten(table)));

export async function inputOf([, input, conditions]: Row, scene: Scene) {
  await conditions?.given?.(scene);
  return resolve(scene, input);
}
