// Starting the pages' workers: the service worker, which keeps them on the device, and the engine's.
import { signal } from '@preact/signals';
import { isHostedElsewhere } from './server';

interface ScriptPolicy {
  createScriptURL: (path: string) => string;
}
declare const trustedTypes: { createPolicy: (name: string, rules: ScriptPolicy) => ScriptPolicy };

const SERVICE_WORKER = '/service-worker.js';

const ownScripts: ScriptPolicy = {
  createScriptURL: (path) =>
    path === SERVICE_WORKER || /^\/assets\/[\w-]+\.js$/.test(path) ? path : '',
};

/** A browser that has Trusted Types takes a worker's address only from this policy. */
const policy =
  'trustedTypes' in window && !isHostedElsewhere
    ? trustedTypes.createPolicy('workers', ownScripts)
    : ownScripts;

export const scriptAt = (path: string): string => policy.createScriptURL(path);

/** Plain HTTP has none, and another site's are not ours. */
const workers: ServiceWorkerContainer | undefined = isHostedElsewhere
  ? undefined
  : navigator.serviceWorker;

/** The pages would open with no network. */
export const isInstalled = signal(Boolean(workers?.controller));
void workers?.ready.then(() => (isInstalled.value = true));

/** With no network it fails, and the next visit tries again. */
export function installApp(): void {
  workers?.register(scriptAt(SERVICE_WORKER)).catch(() => {});
}

/** Installs the app if need be, and resolves once its worker is running. */
export async function runningWorker(): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register(scriptAt(SERVICE_WORKER));
  const coming = registration.active ? null : (registration.installing ?? registration.waiting);
  while (coming && !registration.active) {
    if (coming.state === 'redundant') throw new DOMException('not installed', 'AbortError');
    await new Promise((done) => coming.addEventListener('statechange', done, { once: true }));
  }
  return registration;
}
