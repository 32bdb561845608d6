export const chatLimits = {
  message: { min: 1, max: 4000 },
  pageSize: 50,
} as const;
