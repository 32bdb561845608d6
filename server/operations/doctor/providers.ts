import { createClock } from '#server/platform/clock.ts';
import type { Config } from '#server/platform/config.ts';
import { createFileStore, probeFileStore } from '#server/providers/files/index.ts';
import { checkReplicate } from '#server/providers/image/replicate.ts';
import { checkSmtp } from '#server/providers/messaging/smtp.ts';
import { checkSolapi } from '#server/providers/messaging/solapi.ts';
import { checkAnthropic } from '#server/providers/model/anthropic.ts';
import { checkOpenAi } from '#server/providers/model/openai-server.ts';
import { checkPortOne } from '#server/providers/verification/portone.ts';
import { describeServer } from './compatible-server.ts';
import { attempt, type Finding } from './finding.ts';
import { checkPayments } from './payments.ts';
import { signInChecks } from './sign-in.ts';

// No check here sends a message or spends money.

/** Undefined for a service that is not set up, which the launch list reports. */
type Check = (config: Config) => Finding | undefined | Promise<Finding | undefined>;

const note = (subject: string, text: string): Finding => ({ subject, level: 'note', text });

const files: Check = ({ files }) =>
  attempt({
    subject: 'Files',
    works: `${'folder' in files ? files.folder : 'The bucket'} can be written, read and listed.`,
    advice:
      'folder' in files
        ? 'Check that this user can write to DATA_DIR, and that the disk has room.'
        : 'Check S3_URL, S3_REGION and the two keys, and that the bucket exists.',
    async run() {
      const store = await createFileStore(files);
      await probeFileStore(store);
      await store.list()[Symbol.asyncIterator]().next();
    },
  });

const text: Check = async ({ model, secondModel }) => {
  const subject = 'Text model';
  if (model.provider === 'demo') return undefined;
  const prefix = model.provider.toUpperCase();
  const found = await attempt({
    subject,
    works: `The provider offers ${[...new Set([model.model, model.fastModel])].join(' and ')}.`,
    advice: `Check ${prefix}_API_KEY, ${prefix}_BASE_URL, ${prefix}_MODEL and ${prefix}_FAST_MODEL.`,
    run: () => (model.provider === 'anthropic' ? checkAnthropic(model) : checkOpenAi(model)),
  });
  if (secondModel?.provider === 'openai' && found.level === 'ok')
    return attempt({
      subject,
      works: `${found.text} The OpenAI-compatible server beside it answers.`,
      advice: 'Check OPENAI_BASE_URL, OPENAI_API_KEY and OPENAI_MODEL.',
      run: () => checkOpenAi(secondModel),
    });
  if (model.provider === 'anthropic' || found.level === 'fault') return found;
  const { level, text } = await describeServer(model);
  return { subject, level, text: `${found.text} ${text}` };
};

const images: Check = ({ image }) =>
  image.provider === 'demo'
    ? undefined
    : attempt({
        subject: 'Image model',
        works: 'Replicate takes the token and has the three models.',
        advice: 'Check REPLICATE_API_TOKEN and the REPLICATE_*_MODEL settings.',
        run: () => checkReplicate(image),
      });

const identity: Check = ({ verification }) => {
  const subject = 'Identity checks';
  if (verification.provider === 'portone')
    return attempt({
      subject,
      works:
        'PortOne takes the secret. Only a real check can prove that PORTONE_CHANNEL_KEY is a live channel.',
      advice: 'Check PORTONE_API_SECRET and PORTONE_STORE_ID.',
      run: () => checkPortOne(verification),
    });
  return undefined;
};

const mail: Check = ({ messaging: { smtp } }) =>
  smtp
    ? attempt({
        subject: 'Mail',
        works: 'The SMTP server lets us in.',
        advice: "Check SMTP_URL's host, port, user and password.",
        run: () => checkSmtp(smtp),
      })
    : undefined;

const sms: Check = ({ messaging: { solapi }, timeZone }) =>
  solapi
    ? attempt({
        subject: 'SMS',
        works: 'Solapi takes the key, and there is credit.',
        advice: 'Check SOLAPI_API_KEY, SOLAPI_API_SECRET, the balance and the clock of this machine.',
        run: () => checkSolapi(solapi, createClock(timeZone).now()),
      })
    : note('SMS', 'It goes to `inyeon outbox`, so nobody can verify a phone. Set the SOLAPI_* settings.');

export const providerChecks = [files, text, images, checkPayments, identity, mail, sms, ...signInChecks];
