import { z } from 'zod';
import { OperatorError, reasonOf } from '#server/platform/errors.ts';
import type { Progress } from '../progress.ts';
import { readArchive, type Entry } from './archive.ts';
import { ending, entryNames, formatVersion, jobList, manifest, type Manifest } from './manifest.ts';

export type Part =
  | { kind: 'manifest'; manifest: Manifest }
  | { kind: 'jobs'; jobs: z.output<typeof jobList> }
  /** `json` is a list of rows, each a list of its columns as PostgreSQL writes them. */
  | { kind: 'rows'; table: string; json: string }
  | { kind: 'file'; key: string; content: Buffer }
  | { kind: 'ending'; files: number };

export interface Contents {
  manifest: Manifest;
  rows: number;
  files: number;
}

const version = manifest.pick({ application: true, formatVersion: true });

export function newerVersionError(): OperatorError {
  return new OperatorError('This backup was made by a newer version of Inyeon. Upgrade, then restore it.');
}

function toPart({ name, content }: Entry): Part {
  const json = (): unknown => JSON.parse(content.toString());
  if (name === entryNames.manifest) {
    if (version.parse(json()).formatVersion > formatVersion) throw newerVersionError();
    return { kind: 'manifest', manifest: manifest.parse(json()) };
  }
  if (name === entryNames.jobs) return { kind: 'jobs', jobs: jobList.parse(json()) };
  if (name === entryNames.ending) return { kind: 'ending', ...ending.parse(json()) };
  const table = /^tables\/(\w+)\/\d+\.json$/.exec(name)?.[1];
  if (table) return { kind: 'rows', table, json: content.toString() };
  // No segment is made of dots alone, so a key cannot leave the store.
  const key = /^files((?:\/\.*[^./\\][^/\\]*)+)$/.exec(name)?.[1];
  if (key) return { kind: 'file', key: key.slice(1), content };
  throw new Error(`it holds ${JSON.stringify(name.slice(0, 80))}`);
}

function faultOf(error: unknown): string {
  if (error instanceof z.ZodError) return 'a part has the wrong shape';
  const reason = reasonOf(error);
  // Safari unpacks a download to a plain tar, which has no checksum to verify.
  return reason === 'incorrect header check'
    ? 'it is not gzipped; if it was unpacked, gzip it again'
    : reason;
}

export async function* readBackup(path: string): AsyncGenerator<Part> {
  try {
    for await (const entry of readArchive(path)) yield toPart(entry);
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(`${path} is not a whole Inyeon backup (${faultOf(error)}). Nothing was changed.`);
  }
}

/** Reads it to the end, and counts its rows and files against what it says of itself. */
export async function checkBackup(path: string, progress: Progress): Promise<Contents> {
  const stage = progress('Checking parts');
  const rowsByTable = new Map<string, number>();
  const found: { manifest?: Manifest; files: number; promisedFiles?: number } = { files: 0 };
  for await (const part of readBackup(path)) {
    stage.advance();
    if (part.kind === 'manifest') found.manifest = part.manifest;
    else if (part.kind === 'file') found.files++;
    else if (part.kind === 'ending') found.promisedFiles = part.files;
    else if (part.kind === 'rows')
      rowsByTable.set(
        part.table,
        (rowsByTable.get(part.table) ?? 0) + (JSON.parse(part.json) as unknown[]).length,
      );
  }
  stage.finish();
  const { manifest, files, promisedFiles } = found;
  if (
    !manifest?.tables.every(({ name, rows }) => rows === (rowsByTable.get(name) ?? 0)) ||
    files !== promisedFiles
  )
    throw new OperatorError(`${path} is not a whole Inyeon backup (parts are missing). Nothing was changed.`);
  return { manifest, files, rows: manifest.tables.reduce((sum, { rows }) => sum + rows, 0) };
}
