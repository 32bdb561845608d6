import { z } from 'zod';
import { id } from '#domain/schemas.ts';
import { pageOf } from '#server/platform/paging.ts';
import { readSetting } from '#server/platform/site-settings.ts';
import { procedure, procedureFor, router } from '#server/platform/trpc.ts';
import { rates, royaltyRates, setRates } from '../royalties/rates.ts';
import { closeMonth, closing, previewClosing } from './close.ts';
import { recordTransfer, revealPayee, transferInput } from './pay.ts';
import { accountInput, bankAccount, maskedAccount, ownAccount, saveAccount } from './payout-account.ts';
import { listRows, month, rowFilter, rowsInput, rowsOutput } from './rows.ts';
import {
  authorStatement,
  closedMonth,
  listClosedMonths,
  listStatements,
  monthInput,
  ownStatements,
  statement,
} from './statements.ts';
import { exportAll, exportOwn, workbookFile } from './workbook/export.ts';

const forAdmins = procedureFor('admin');

export const settlementsRouter = router({
  rows: procedure
    .meta({ description: 'Lists your sales, tips and royalties, with what each earned.' })
    .input(rowsInput)
    .output(rowsOutput)
    .query(({ ctx, input }) => listRows(ctx, input)),

  statements: procedure
    .meta({ description: 'Lists your monthly statements.' })
    .output(z.array(statement))
    .query(({ ctx }) => ownStatements(ctx)),

  payoutAccount: procedure.output(maskedAccount).query(({ ctx }) => ownAccount(ctx)),

  savePayoutAccount: procedure
    .input(accountInput)
    .output(z.void())
    .mutation(({ ctx, input }) => saveAccount(ctx, input)),

  workbook: procedure
    .input(rowFilter.default({}))
    .output(workbookFile)
    .query(({ ctx, input }) => exportOwn(ctx, input)),

  admin: router({
    months: forAdmins
      .output(z.object({ next: closing, closed: z.array(closedMonth) }))
      .query(async ({ ctx }) => ({ next: await previewClosing(ctx), closed: await listClosedMonths(ctx) })),

    royalties: forAdmins.output(rates).query(({ ctx }) => readSetting(ctx, royaltyRates)),

    setRoyalties: forAdmins
      .input(rates)
      .output(z.void())
      .mutation(({ ctx, input }) => setRates(ctx, input)),

    close: forAdmins
      .input(z.object({ month }))
      .output(z.object({ closedNow: z.boolean() }))
      .mutation(async ({ ctx, input }) => ({ closedNow: await closeMonth(ctx, input.month) })),

    statements: forAdmins
      .input(monthInput)
      .output(pageOf(authorStatement))
      .query(({ ctx, input }) => listStatements(ctx, input)),

    revealPayee: forAdmins
      .input(z.object({ statementId: id }))
      .output(bankAccount)
      .mutation(({ ctx, input }) => revealPayee(ctx, input.statementId)),

    recordTransfer: forAdmins
      .input(transferInput)
      .output(z.void())
      .mutation(({ ctx, input }) => recordTransfer(ctx, input)),

    workbook: forAdmins
      .input(rowFilter.default({}))
      .output(workbookFile)
      .query(({ ctx, input }) => exportAll(ctx, input)),
  }),
});
