// Usage: npm run build && npx tsx tests/compatibility/make-backup.ts <name>
// Writes a small site to backups/<name>.tar.gz. Its one known member is what backups.test.ts looks at.
import { eq } from 'drizzle-orm';
import { users } from '#db/schema/accounts/accounts.ts';
import { packagePath } from '#server/platform/paths.ts';
import { createCharacter } from '#tests/support/characters.ts';
import { say } from '#tests/support/chat.ts';
import { createStorage } from '#tests/support/database.ts';
import { createSerial } from '#tests/support/novels.ts';
import { runCommand } from '#tests/support/process.ts';
import { createProject } from '#tests/support/projects.ts';
import { buyEpisodes } from '#tests/support/reading.ts';
import { addPayoutAccount } from '#tests/support/settlements.ts';
import { buy } from '#tests/support/shop.ts';
import { startSite } from '#tests/support/site.ts';
import { keepsake } from './keepsake.ts';

const storage = await createStorage({ embedded: true });
const site = await startSite({ on: storage });
const member = await site.signUp({ isAuthor: true });
await site.db.update(users).set({ email: keepsake.email }).where(eq(users.id, member.id));

await say(member, await createCharacter(member), keepsake.said);
await buy(member);
const { novelId, episodeIds } = await createSerial(site, [{}, { price: 500, text: keepsake.bought }]);
await buyEpisodes(member, novelId, [episodeIds[1]!]);
await member.api.reading.open({ episodeId: episodeIds[1]! });
await addPayoutAccount(member);

const project = await createProject(site, member, [27, 31], { title: keepsake.project });
const { id } = await member.api.studio.episodes.create({ novelId: project.novelId });
await member.api.studio.episodes.save({ id, baseVersion: 1, title: '첫 화', text: keepsake.draft });
await member.api.bible.add({ episodeId: id, kind: 'place', name: '등대', text: keepsake.place });
await site.idle();
await site.stop();

const { stdout, stderr } = await runCommand(
  ['backup', packagePath(`tests/compatibility/backups/${process.argv[2]}.tar.gz`)],
  storage.env,
);
console.log(stdout || stderr);
await storage.remove();
