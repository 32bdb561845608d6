// It shows pushes, and an offline page when a page cannot be reached. That page is all that it stores.
/// <reference lib="webworker" />
export {};
declare const self: ServiceWorkerGlobalScope;

interface Push {
  title: string;
  body: string;
  url: string;
  tag: string;
}

interface InstallEvent extends ExtendableEvent {
  addRoutes?(rules: object[]): Promise<void>;
}

const store = 'offline';

async function keepOfflinePage(): Promise<void> {
  const page = await fetch(`/offline${self.location.search}`, { credentials: 'omit' });
  if (page.ok) await (await caches.open(store)).put('/offline', page);
}

async function open(event: FetchEvent): Promise<Response> {
  try {
    return ((await event.preloadResponse) as Response | undefined) ?? (await fetch(event.request));
  } catch {
    return (await caches.match('/offline', { ignoreVary: true })) ?? Response.error();
  }
}

self.addEventListener('install', (event: InstallEvent) => {
  // Where the browser can, it sends scripts, pictures and data past this worker without waking it.
  const past = ['cors', 'no-cors', 'same-origin'].map((requestMode) => ({
    condition: { requestMode },
    source: 'network',
  }));
  event.waitUntil(Promise.allSettled([event.addRoutes?.(past), keepOfflinePage(), self.skipWaiting()]));
});

// A page is asked for while the worker is still starting, so it comes no later than without one.
self.addEventListener('activate', (event) => event.waitUntil(self.registration.navigationPreload.enable()));

self.addEventListener('fetch', (event) => {
  if (event.request.mode === 'navigate' && event.request.method === 'GET') event.respondWith(open(event));
});

self.addEventListener('push', (event) => {
  const { title, body, tag, url } = event.data?.json() as Push;
  event.waitUntil(self.registration.showNotification(title, { body, tag, data: url, icon: '/icon-192.png' }));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(self.clients.openWindow(event.notification.data as string));
});
