import type { Relationship } from './cast.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Thread {
  start: Point;
  bend: Point;
  end: Point;
  /** Where its label goes. */
  mark: Point;
}

export interface Diagram {
  width: number;
  height: number;
  /** Of a face. */
  radius: number;
  faces: Point[];
  threads: Thread[];
}

interface Room {
  /** Between a thread's end and the middle of a face. */
  gap: number;
  centre: Point;
  /** Where faces and earlier labels are. */
  taken: Point[];
}

const width = 400;
/** Room for a face and its name. */
const margin = 54;
const sway = 34;
/** Shares of a thread's length at which its label may sit, the best first. */
const marks = [0.5, 0.4, 0.6, 0.32, 0.68];
const shortThread = 140;
const enoughRoom = 44;

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Rounded, so that a server and a browser write the same numbers. */
function rounded({ x, y }: Point): Point {
  return { x: Math.round(x), y: Math.round(y) };
}

function placeFaces(count: number, height: number): Point[] {
  const first = count % 2 === 0 ? -Math.PI / 2 - Math.PI / count : -Math.PI / 2;
  const ring = Array.from({ length: count }, (_, index) => {
    const angle = first + (2 * Math.PI * index) / count;
    return { x: Math.cos(angle), y: Math.sin(angle) };
  });
  // Stretched to the margins, since a triangle or a square leaves much of its circle empty.
  const spread = (value: number, axis: keyof Point, size: number): number => {
    const values = ring.map((point) => point[axis]);
    const [low, span] = [Math.min(...values), Math.max(...values) - Math.min(...values)];
    return span < 0.01 ? size / 2 : margin + ((value - low) / span) * (size - 2 * margin);
  };
  return ring.map(({ x, y }) => rounded({ x: spread(x, 'x', width), y: spread(y, 'y', height) }));
}

/** It sways to its own left, so that the two threads of a pair part. A short one loops inwards, clear of the names. */
function threadOf(from: Point, to: Point, { gap, centre, taken }: Room): Thread {
  const middle = between(between(from, to, 0.5), centre, distance(from, to) < shortThread ? 0.55 : 0);
  const scale = Math.min(sway, distance(from, to) / 5) / distance(from, to);
  const bend = { x: middle.x + (to.y - from.y) * scale, y: middle.y - (to.x - from.x) * scale };
  const [start, end] = [from, to].map((face) => between(face, bend, gap / distance(face, bend))) as [
    Point,
    Point,
  ];
  const at = (share: number): Point => between(between(start, bend, share), between(bend, end, share), share);
  const roomAt = (point: Point): number =>
    Math.min(enoughRoom, ...taken.map((other) => distance(point, other)));
  const mark = marks.map(at).reduce((best, point) => (roomAt(point) > roomAt(best) ? point : best));
  return { start: rounded(start), bend: rounded(bend), end: rounded(end), mark: rounded(mark) };
}

/** Faces on a ring, in the order of `ids`, and a thread for each relationship, with its label clear of the others. */
export function layOut(ids: string[], ties: Pick<Relationship, 'fromId' | 'toId'>[]): Diagram {
  const height = ids.length <= 2 ? 150 : ids.length <= 4 ? 320 : 400;
  const radius = ids.length <= 6 ? 28 : 19;
  const faces = placeFaces(ids.length, height);
  const faceOf = (id: string): Point => faces[ids.indexOf(id)] ?? { x: 0, y: 0 };
  const threads: Thread[] = [];
  const room = { gap: radius + 5, centre: { x: width / 2, y: height / 2 } };
  for (const { fromId, toId } of ties) {
    const taken = [...faces, ...threads.map(({ mark }) => mark)];
    threads.push(threadOf(faceOf(fromId), faceOf(toId), { ...room, taken }));
  }
  return { width, height, radius, faces, threads };
}
