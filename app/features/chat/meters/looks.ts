import {
  Eye,
  Flame,
  Heart,
  HeartHandshake,
  Lightbulb,
  ShieldCheck,
  Sun,
  Zap,
  type LucideIcon,
} from 'lucide-react';
import type { MeterName } from '#domain/chat/meters.ts';

export const meterLooks: Record<MeterName, { icon: LucideIcon; color: string }> = {
  affection: { icon: Heart, color: 'text-meter-affection' },
  intimacy: { icon: HeartHandshake, color: 'text-meter-intimacy' },
  trust: { icon: ShieldCheck, color: 'text-meter-trust' },
  jealousy: { icon: Flame, color: 'text-meter-jealousy' },
  happiness: { icon: Sun, color: 'text-meter-happiness' },
  interest: { icon: Eye, color: 'text-meter-interest' },
  understanding: { icon: Lightbulb, color: 'text-meter-understanding' },
  tension: { icon: Zap, color: 'text-meter-tension' },
};

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}
