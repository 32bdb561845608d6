import { useEffect, useLayoutEffect } from 'react';

/** A layout effect, without React 18's warning of one on the server. */
export const useBeforePaint = typeof document === 'undefined' ? useEffect : useLayoutEffect;
