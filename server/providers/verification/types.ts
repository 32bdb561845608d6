export interface PortOneSettings {
  provider: 'portone';
  storeId: string;
  channelKey: string;
  apiSecret: string;
  baseUrl: string | undefined;
  timeoutMs: number;
}

export type VerificationSettings = (PortOneSettings | { provider: 'mock' | 'none' }) & {
  /** Whose checks a mock or a test channel may answer: nobody's, those made at this computer, or everyone's. */
  trials: 'none' | 'local' | 'all';
};

/** What the site takes from a check. The name and the rest never leave this folder. */
export interface Person {
  method: 'portone' | 'test-channel' | 'mock';
  /** The same for one person at every Korean service. Some ways of checking leave it out. */
  ci: string | undefined;
  birthDate: string | undefined;
  phone: string | undefined;
}

/** What a member put in the mock's form. A real provider ignores it. */
export interface Typed {
  birthDate: string;
  phone: string;
}

export interface VerificationProvider {
  /** What the browser needs to open the provider's window. */
  window: { provider: 'portone'; storeId: string; channelKey: string } | { provider: 'mock' };
  /** Who passed the check, or null while nobody has. It throws when the provider cannot say. */
  read(id: string, typed?: Typed): Promise<Person | null>;
}
