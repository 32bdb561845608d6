import { vitePlugin as remix } from '@remix-run/dev';
import tailwindcss from '@tailwindcss/vite';
import { defineConfig } from 'vite';
import remixConfig from './remix.config.js';
import { directIcons } from './scripts/direct-icons.js';

/** The shell, what starts a page, and the small parts that nearly every page has. */
const onEveryPage =
  /\/app\/(features\/site\/shell\/|lib\/(call|texts|early-text|flash|leaving|live|meta|resilient-fetch|sign-out|submission|use-steady-scroll)\.ts|ui\/(button|card|field-error|notice)\.tsx)|\/domain\/(i18n|korean)\.ts|node_modules\/(i18next|uuid)\/|\/icons\/(chevron-(left|right)|heart|star)\./;

export default defineConfig(({ isSsrBuild }) => ({
  plugins: [directIcons(), tailwindcss(), remix(remixConfig)],
  cacheDir: '.cache/vite',
  logLevel: 'warn',
  // Bundled, the server loads only the icons that it uses.
  ssr: { noExternal: ['lucide-react'] },
  // Small font subsets must stay files: the content security policy allows no data: fonts.
  build: {
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rollupOptions: {
      // What every page needs is one file, which compresses better than forty.
      output: isSsrBuild
        ? {}
        : {
            // Every page loads a list of all files, so their names are kept short.
            entryFileNames: 'assets/[hash:7].js',
            chunkFileNames: 'assets/[hash:7].js',
            manualChunks: (id: string) => (onEveryPage.test(id) ? 'shell' : undefined),
          },
      // A resource route has no code for the browser.
      onwarn: (warning, warn) => (warning.code === 'EMPTY_BUNDLE' ? undefined : warn(warning)),
    },
  },
}));
