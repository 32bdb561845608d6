// Creates a character and streams one reply from it. Make a token at /settings, then:
//   INYEON_URL=http://127.0.0.1:3000 INYEON_TOKEN=iny_… npx tsx examples/create-and-chat.ts
import { randomUUID } from 'node:crypto';
import { createClient, failureOf, type Client } from 'inyeon';

async function createCharacter(inyeon: Client): Promise<string> {
  const price = await inyeon.characters.creationQuote.query();
  console.log(`Price: ${price.amount} ${price.asset}`);
  const { generationId } = await inyeon.characters.create.mutate({
    requestId: randomUUID(),
    quote: price.token,
    personality: 'sunshine',
    name: '하루',
    age: 24,
    gender: 'female',
    relationship: 'friend',
  });
  for (;;) {
    const { result, failure } = await inyeon.generations.get.query({ id: generationId, waitSeconds: 30 });
    if (failure) throw new Error(failure.message);
    if (result) return result.id;
  }
}

async function streamReply(inyeon: Client, characterId: string, message: string): Promise<void> {
  const { quote } = await inyeon.chat.open.query({ characterId });
  const { reply } = await inyeon.chat.send.mutate({
    characterId,
    id: randomUUID(),
    message,
    quote: quote.token,
  });
  if (!reply) return;

  let printed = 0;
  await new Promise<void>((resolve, reject) => {
    inyeon.chat.follow.subscribe(
      { replyId: reply.id },
      {
        onData(event) {
          if (event.type === 'text') {
            // After a reconnection, a piece can repeat what has been printed.
            process.stdout.write(event.text.slice(printed - event.offset));
            printed = Math.max(printed, event.offset + event.text.length);
          } else if (event.type === 'end' && event.reply.failure) {
            reject(new Error(event.reply.failure.message));
          }
        },
        onError: reject,
        onStopped: resolve,
      },
    );
  });
  console.log();
}

try {
  const inyeon = createClient({
    url: process.env.INYEON_URL ?? 'http://127.0.0.1:3000',
    token: process.env.INYEON_TOKEN,
  });
  const characterId = await createCharacter(inyeon);
  console.log(`Created ${characterId}`);
  await streamReply(inyeon, characterId, '안녕! 오늘 뭐 했어?');
} catch (error) {
  console.error(failureOf(error)?.message ?? error);
  process.exitCode = 1;
}
