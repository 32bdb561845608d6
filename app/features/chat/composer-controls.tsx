import { useFetcher, useSearchParams } from '@remix-run/react';
import { Asterisk, CornerUpLeft, Square, X } from 'lucide-react';
import { useEffect, type MouseEvent, type ReactElement, type RefObject } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { IconButton } from '#app/ui/icon-button.tsx';
import { IconLink } from '#app/ui/icon-link.tsx';
import { Link } from '#app/ui/link.tsx';
import { speechOf } from '#domain/chat/narration.ts';
import { otherCurrency } from '#domain/money.ts';
import { speakerOf, useRoom, useRoomLink } from './room.ts';

type Box = RefObject<HTMLTextAreaElement>;

/** A button beside the box must not take the focus, or a phone would close its keyboard. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

export function NarrationButton({ box, onChange }: { box: Box; onChange: () => void }): ReactElement {
  const { t } = useTranslation('chat');
  function wrapSelection(): void {
    const area = box.current;
    if (!area) return;
    const { selectionStart: start, selectionEnd: end, value } = area;
    area.setRangeText(`*${value.slice(start, end)}*`);
    area.focus();
    area.setSelectionRange(end + 1, end + 1);
    onChange();
  }
  return (
    <IconButton
      icon={Asterisk}
      label={t('composer.narrate')}
      onMouseDown={keepFocus}
      onClick={wrapSelection}
    />
  );
}

export function StopButton({ replyId }: { replyId: string }): ReactElement {
  const { t } = useTranslation('chat');
  const fetcher = useFetcher();
  function stop({ detail: clicks }: MouseEvent): void {
    // It takes the send button's place, and the second half of a double click was meant for that.
    if (clicks <= 1)
      fetcher.submit(
        { intent: 'stop', messageId: replyId, live: '1' },
        { method: 'post', preventScrollReset: true },
      );
  }
  return (
    <IconButton
      variant="ink"
      icon={Square}
      label={t('composer.stop')}
      className="[&>svg]:size-4 [&>svg]:fill-current"
      onMouseDown={keepFocus}
      onClick={stop}
    />
  );
}

/** The message named by `?reply=`, which the next one will quote. */
export function ReplyingTo({ box }: { box: Box }): ReactElement | null {
  const { t } = useTranslation('chat');
  const room = useRoom();
  const link = useRoomLink();
  const seq = Number(useSearchParams()[0].get('reply'));
  const quoted = room.isGroup ? room.messages.find((message) => message.seq === seq) : undefined;
  useEffect(() => {
    if (seq) box.current?.focus();
  }, [seq, box]);
  if (!quoted) return null;
  return (
    <div className="flex items-center gap-2 pl-3 type-small text-text-2">
      <input type="hidden" name="replyToSeq" value={seq} />
      <CornerUpLeft size={16} />
      <span className="min-w-0 flex-1 truncate">
        <b>{speakerOf(room, quoted)?.name ?? t('you')}</b> {speechOf(quoted.text)}
      </span>
      <IconLink to={link()} preventScrollReset icon={X} label={t('composer.cancelReply')} />
    </div>
  );
}

/** Which tier writes the next reply and what it takes, leading to where tiers are chosen. */
export function TurnPrice({ className }: { className: string }): ReactElement {
  const { t } = useTranslation(['chat', 'common']);
  const { name, asset, balance: left, freeUses: uses, listPrice } = useRoom().quote;
  const { amount, currency, plus } = listPrice;
  const other = plus ? ` + ${plus.amount} ${t(`common:currency.${otherCurrency[currency]}`)}` : '';
  const price = { left, uses, amount, currency: t(`common:currency.${currency}`) + other };
  const isPaid = asset !== 'free' || amount === 0;
  return (
    <Link to={useRoomLink()('tier')} preventScrollReset className={`-my-1 py-1 ${className}`}>
      <b className="font-semibold underline">{name}</b> ·{' '}
      {t(isPaid ? 'composer.paid' : uses ? 'composer.freeUses' : 'composer.freeLeft', price)}
    </Link>
  );
}
