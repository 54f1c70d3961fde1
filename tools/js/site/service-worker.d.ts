// What the type checker must be told about browser/service-worker.js.

declare const CHANGELING_RELEASE: { id: string; files: string[]; hashes: Record<string, string> };
declare const registration: ServiceWorkerRegistration;
declare const clients: Clients;
declare function skipWaiting(): Promise<void>;
declare function addEventListener<Name extends keyof ServiceWorkerGlobalScopeEventMap>(
  name: Name,
  listener: (event: ServiceWorkerGlobalScopeEventMap[Name]) => unknown,
): void;
