import { readFileSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import typescript from 'typescript-eslint';

const source = ['{app,bench,client,db,domain,examples,server}/**/*.{ts,tsx}'];

const bans = {
  sdks: {
    regex: '^(@anthropic-ai/|@portone/server-sdk|replicate$|stripe$|nodemailer$|openid-client$|web-push$)',
    message: 'An SDK is imported only in server/providers.',
  },
  lucia: { regex: '^(lucia$|@lucia-auth/)', message: 'Lucia stays behind accounts/sessions.ts.' },
  remix: { regex: '^@remix-run/', message: 'Remix stays inside app and the HTTP set-up.' },
  link: { group: ['@remix-run/react'], importNames: ['Link'], message: 'Use app/ui/link.tsx.' },
  db: {
    regex: '(^#|\\./)db/|^(drizzle-orm|postgres$|@electric-sql/|pg-boss$)',
    message: 'Only verbs reach the database.',
  },
  server: { regex: '(^#|\\./)server/', message: 'This layer knows nothing of the server.' },
  serverValues: {
    regex: '(^#|\\./)server/',
    allowTypeImports: true,
    message: 'Import only types from the server.',
  },
  app: { regex: '(^#|\\./)app/', message: 'This layer knows nothing of the pages.' },
  appValues: {
    regex: '(^#|\\./)app/',
    allowTypeImports: true,
    message: 'The server imports only types from app.',
  },
  features: { regex: '(^#\\w+|\\.)/features/', message: 'This layer knows no feature.' },
  featureInternals: {
    regex: '^#server/features/[^/]+/(?!index\\.ts$)',
    message: 'Use another group through its index.ts.',
  },
  demo: {
    regex: '/(demo|samples)/',
    message: 'Production must not load the demo or the samples. Only a setting brings them in, by import().',
  },
  ledger: {
    regex: 'db/schema/billing/wallet\\.ts$',
    importNames: ['journal', 'entries', 'lots'],
    message: 'Only the wallet touches the ledger.',
  },
};

/** Each may use only those before it. */
const groups = JSON.parse(readFileSync(new URL('groups.json', import.meta.url), 'utf8'));
const inApp = [bans.link, bans.serverValues, bans.db, bans.sdks, bans.lucia];
const inDomain = [bans.server, bans.app, bans.db, bans.sdks, bans.lucia, bans.remix];
const inFeature = [
  bans.sdks,
  bans.lucia,
  bans.remix,
  bans.appValues,
  bans.featureInternals,
  bans.ledger,
  bans.demo,
];

function forbid(files, patterns) {
  return { files, rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] } };
}

function groupRules(name, place) {
  const above = (folder) => ({
    regex: `^#${folder}/(${groups.slice(place + 1).join('|')})/`,
    message: 'A group uses only those before it in groups.json.',
  });
  const inServer = [...inFeature, above('server/features')];
  return [
    forbid([`app/features/${name}/**`], [...inApp, above('app/features')]),
    forbid([`domain/${name}/**`], [...inDomain, above('domain')]),
    forbid([`server/features/${name}/**`], inServer),
    forbid([`server/features/${name}/**/*router.ts`], [...inServer, bans.db]),
  ];
}

export default defineConfig(
  { ignores: ['build', 'data', '.cache', 'test-results'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  // The type check covers names in the scripts.
  { files: ['**/*.js'], rules: { 'no-undef': 'off' } },
  { files: ['tests/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: source,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['app/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
    },
  },

  forbid(['app/**', 'client/**'], inApp),
  forbid(['app/ui/**'], [...inApp, bans.features]),
  forbid(['domain/**'], inDomain),
  forbid(['db/**'], [bans.server, bans.app, bans.sdks, bans.lucia, bans.remix]),
  forbid(['server/**'], inFeature),
  forbid(
    ['server/http/**', 'server/dev.ts'],
    [bans.sdks, bans.lucia, bans.appValues, bans.featureInternals, bans.db, bans.demo],
  ),
  forbid(['server/platform/**'], [...inFeature, bans.features]),
  forbid(['server/providers/**'], [bans.lucia, bans.remix, bans.app, bans.db, bans.features, bans.demo]),
  forbid(
    ['server/operations/{margins,seed}/**'],
    inFeature.filter((ban) => ban !== bans.demo),
  ),
  groups.flatMap(groupRules),
  {
    ...forbid(
      ['server/features/billing/{wallet/**,personal-data.ts}'],
      inFeature.filter((ban) => ban !== bans.ledger),
    ),
    ignores: ['**/router.ts'],
  },
  forbid(
    ['server/features/accounts/sessions.ts'],
    inFeature.filter((ban) => ban !== bans.lucia),
  ),

  {
    files: ['{app,db,domain,server}/**'],
    ignores: ['server/platform/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'process', property: 'env', message: 'Only platform reads the environment.' },
      ],
    },
  },
  {
    files: ['{db,domain,server}/**'],
    ignores: ['server/platform/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "NewExpression[callee.name='Date'][arguments.length=0], MemberExpression[object.name='Date'][property.name='now']",
          message: 'Only platform reads the clock. Use ctx.clock.',
        },
      ],
    },
  },
);
