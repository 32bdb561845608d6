import { vitePlugin as remix } from '@remix-run/dev';
import tailwindcss from '@tailwindcss/vite';
import { defineConfig } from 'vite';
import remixConfig from './remix.config.js';
import { iconSprite } from './scripts/icon-sprite.js';

/** Code that is loaded together is one file, which compresses better than forty. Each takes what it imports along. */
const chunks = Object.entries({
  // The shell, what starts a page, and the small parts that nearly every page has.
  shell:
    /\/app\/(features\/(site\/shell\/|novels\/reading\/reader\/progress\.ts)|lib\/(call|texts|early-text|flash|leaving|live|meta|resilient-fetch|sign-out|scroll|submission)\.ts|ui\/(button|card|field-error|icon-button|icon-link|next-page-link|notice|portrait)\.tsx)|\/domain\/(text|novels\/reading\/paths)\.ts|node_modules\/uuid\//,
  form: /\/app\/ui\/(form|quick-form|use-form)\.tsx?$/,
  drafts: /\/app\/lib\/drafts\/(autosave|form-fields|tab-drafts)\.ts/,
  fields:
    /\/app\/ui\/(action-form|checkbox|dialog|draft-form|field|form-error|select|text-area|text-field)\.tsx/,
});

function chunkOf(id: string): string | undefined {
  return chunks.find(([, holds]) => holds.test(id))?.[0];
}

export default defineConfig(({ isSsrBuild }) => ({
  plugins: [iconSprite(), tailwindcss(), remix(remixConfig)],
  cacheDir: '.cache/vite',
  logLevel: 'warn',
  // Small font subsets must stay files: the content security policy allows no data: fonts.
  build: {
    assetsInlineLimit: 0,
    // Terser's output is 3 kB smaller for each page than esbuild's.
    minify: !isSsrBuild && 'terser',
    reportCompressedSize: false,
    rollupOptions: {
      output: isSsrBuild
        ? {}
        : {
            // Every page loads a list of all files, so their names are kept short.
            entryFileNames: 'assets/[hash:7].js',
            chunkFileNames: 'assets/[hash:7].js',
            manualChunks: chunkOf,
          },
      // A resource route has no code for the browser.
      onwarn: (warning, warn) => (warning.code === 'EMPTY_BUNDLE' ? undefined : warn(warning)),
    },
  },
}));
