import type { AppLoadContext } from '@remix-run/node';
import { failureOf, numberField, optionalField, uploadsOf } from '#app/lib/action.server.ts';
import type { Inputs, Outputs } from '#app/lib/api.ts';

type Api = AppLoadContext['api'];

/** Each card succeeds or fails alone. */
export interface ImportReport {
  imported: Outputs['cards']['import'][];
  /** By the file's name, or by a previewed card's id. */
  faults: { source: string; message: string }[];
}

export async function stageFiles(api: Api, form: FormData): Promise<ImportReport> {
  const report: ImportReport = { imported: [], faults: [] };
  for (const file of await uploadsOf(form, 'files')) {
    await api.cards
      .stage({ file })
      .catch((error: unknown) =>
        report.faults.push({ source: file.name.normalize('NFC'), message: failureOf(error).message }),
      );
  }
  return report;
}

export async function importPreviews(api: Api, form: FormData): Promise<ImportReport> {
  const report: ImportReport = { imported: [], faults: [] };
  for (const id of form.getAll('id').filter((value) => typeof value === 'string')) {
    try {
      const input = {
        id,
        name: optionalField(form, `name.${id}`),
        age: optionalField(form, `age.${id}`) === undefined ? undefined : numberField(form, `age.${id}`),
        gender: optionalField(form, `gender.${id}`),
      };
      report.imported.push(await api.cards.import(input as Inputs['cards']['import']));
    } catch (error) {
      report.faults.push({ source: id, message: failureOf(error).message });
    }
  }
  return report;
}
