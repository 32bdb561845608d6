export const accountLimits = {
  email: { max: 254 },
  password: { max: 128 },
  username: { min: 3, max: 20 },
  displayName: { min: 2, max: 30 },
  age: { min: 14, max: 120 },
  tokenName: { min: 1, max: 40 },
  statusMessage: { max: 60 },
  bio: { max: 500 },
  photoMegabytes: 5,
  tokensPerUser: 20,
} as const;

export const exportsPerDay = 5;
