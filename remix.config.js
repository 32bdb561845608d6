/** @type {import('@remix-run/dev').VitePluginConfig} */
export default {
  // Single fetch and lazy route discovery stay off: Remix 2 no longer gets fixes for them.
  future: {
    v3_fetcherPersist: true,
    v3_relativeSplatPath: true,
    v3_throwAbortReason: true,
    v3_singleFetch: false,
    v3_lazyRouteDiscovery: false,
    // Without it, Vite finds packages late in development and loads React twice.
    unstable_optimizeDeps: true,
  },
};
