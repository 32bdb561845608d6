import type { MajorCard } from '#domain/chat/tarot/deck.ts';

function ring(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

function at(angle: number, radius: number, y = 0): string {
  return `${(Math.sin(angle) * radius).toFixed(1)} ${(y - Math.cos(angle) * radius).toFixed(1)}`;
}

function around(count: number, draw: (angle: number, index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw((2 * Math.PI * index) / count, index)).join('');
}

function rays(count: number, inner: number, outer: number): string {
  return around(count, (angle) => `M${at(angle, inner)}L${at(angle, outer)}`);
}

export function star(points: number, outer: number, inner: number, y = 0): string {
  return `${around(2 * points, (angle, index) => `${index === 0 ? 'M' : 'L'}${at(angle, index % 2 === 0 ? outer : inner, y)}`)}Z`;
}

const infinity = 'M0-22c5-8 14-6 14 0s-9 8-14 0s-14-6-14 0s9 8 14 0';

/** Line drawings about the origin, within 30 units of it. */
export const emblems: Record<MajorCard, string> = {
  fool: `M-24 26L14-18M8-11c-9 9-6 22 5 22s15-12 6-21l-9-3M-26 26h22l8-6h22${ring(-16, -16, 6)}`,
  magician: `${infinity}M0-10v36M-3-10h6M-3 26h6M-22 12h14M8 12h14M-18 12v10M18 12v10`,
  highPriestess: `M-24-22v48h8v-48ZM16-22v48h8v-48ZM-27-22h14M13-22h14M4-14a11 11 0 1 0 0 22a14 14 0 0 1 0-22M-9 18h18v8h-18Z`,
  empress: `${ring(0, 5, 10)}M0 15v14M-7 23h14M-16-11l-4-14l12 7l8-11l8 11l12-7l-4 14Z`,
  emperor: `M-22 18l-4-30l15 12l11-18l11 18l15-12l-4 30ZM-22 24h44M0-18v-11M-4-25h8${ring(0, 8, 3)}`,
  hierophant: `${ring(-17, 19, 6)}${ring(17, 19, 6)}M-13 15L19-19M13 15L-19-19M19-19l6 6M14-14l5 5M-19-19l-6 6M-14-14l-5 5M0-12v-17M-5-24h10M-3-19h6`,
  lovers: `M-8 18C-34 0-26-20-8-10C10-20 18 0-8 18M8 24C-18 6-10-14 8-4C26-14 34 6 8 24${star(4, 6, 1.6, -23)}`,
  chariot: `M-20-4h40l-4 18h-32ZM-18-4v-16M18-4v-16M-22-20q22-14 44 0Z${ring(-15, 21, 7)}${ring(15, 21, 7)}${star(4, 5, 1.4, 5)}`,
  strength: `${infinity}${star(12, 21, 16, 9)}${ring(0, 9, 11)}M-5 6h1M4 6h1M-3 11h6l-3 3ZM0 14v3`,
  hermit: `${ring(0, -25, 4)}M-14-11l14-10l14 10ZM-12-11l-3 32h30l-3-32M-18 21h36v5h-36Z${star(6, 9, 5, 5)}`,
  wheel: `${ring(0, 0, 24)}${ring(0, 0, 17)}${ring(0, 0, 4)}${rays(8, 4, 29)}`,
  justice: `M0-26v50M-11 25h22M-20-16h40M-20-16l-8 20h16ZM20-16l-8 20h16ZM-28 4q8 10 16 0M12 4q8 10 16 0${ring(0, -16, 3)}`,
  hangedMan: `M-24-26h48M0-26v40M0-6l12-7l-12-6M0 11l-10-7l10-5l10 5Z${ring(0, 20, 5)}${ring(0, 20, 10)}`,
  death: `M-10 28L6-26M5-23c10-3 22 3 24 15c-7-7-17-8-26-8M-2 2l-10-3${ring(15, 15, 7)}${ring(15, 15, 2.5)}M15 22v7`,
  temperance: `M-26-22h20c0 16-20 16-20 0M-16-10v8M-22-2h12M6 6h20c0 16-20 16-20 0M16 18v8M10 26h12M-6-22c16 0 6 20 20 28M-5-17c12 2 3 16 14 23`,
  devil: `M-13-10c-10-3-13-10-11-18c3 7 9 10 17 12M13-10c10-3 13-10 11-18c-3 7-9 10-17 12M-14-12q14-9 28 0L0 18ZM-7-6l4 2M7-6l-4 2${ring(-9, 24, 4)}${ring(0, 25, 4)}${ring(9, 24, 4)}`,
  tower: `M-12 27l2-38h-4v-9h6v4h5v-4h6v4h5v-4h6v9h-4l2 38ZM-20 27h40M-3 27v-9h6v9M0-4v7M27-29l-8 11h7l-9 13M-20-6l-3 5M-23 8l-2 4M22 8l2 5`,
  star: `${star(8, 22, 7, -6)}M-24 22q6-5 12 0t12 0t12 0t12 0M-18 28q6-4 12 0t12 0t12 0`,
  moon: `M6-26a22 22 0 1 0 14 34A19 19 0 0 1 6-26M18-16v8M14-12h8M-18 27q6-4 12 0t12 0t12 0`,
  sun: `${ring(0, 0, 13)}${rays(8, 17, 29)}${rays(16, 17, 22)}M-5-3v1M5-3v1M-5 4q5 5 10 0`,
  judgement: `M-26-20l3-4M-24-22C-10-12 4-4 20-4L6 16C2 2-10-12-24-22M-14-13v20l11 6v-16M20 8l8 3M16 15l7 7M10 21l2 8`,
  world: `M0-29a21 29 0 1 0 0 58a21 29 0 1 0 0-58${ring(0, 0, 13)}M-13 0h26M0-13c-8 8-8 18 0 26c8-8 8-18 0-26M-5-32l10 6M5-32l-10 6M-5 32l10-6M5 32l-10-6`,
};
