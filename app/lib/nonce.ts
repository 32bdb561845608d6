import { createContext } from 'react';

/** The content security policy's nonce. Set on the server alone, so that it never appears in loader data. */
export const NonceContext = createContext<string | undefined>(undefined);
