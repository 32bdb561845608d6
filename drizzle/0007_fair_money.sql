CREATE TABLE "waivers" (
	"author_id" uuid PRIMARY KEY NOT NULL,
	"won" bigint NOT NULL,
	"waived_at" timestamp (3) with time zone
);
--> statement-breakpoint
ALTER TABLE "journal" DROP CONSTRAINT "journal_kind";--> statement-breakpoint
ALTER TABLE "lots" DROP CONSTRAINT "lots_source";--> statement-breakpoint
ALTER TABLE "messages" ADD COLUMN "replaces_variant" integer;--> statement-breakpoint
ALTER TABLE "settlements" ADD COLUMN "mock_amount" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "is_test" boolean;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "disputed" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "payers" ADD COLUMN "is_test" boolean;--> statement-breakpoint
ALTER TABLE "waivers" ADD CONSTRAINT "waivers_author_id_users_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "journal" ADD CONSTRAINT "journal_kind" CHECK ("journal"."kind" in ('grant', 'hold', 'capture', 'release', 'refund', 'expire', 'revoke', 'restore'));--> statement-breakpoint
ALTER TABLE "lots" ADD CONSTRAINT "lots_source" CHECK ("lots"."source" in ('bought', 'given', 'mock'));--> statement-breakpoint

-- Mock purchases are marked, and count for no won.
UPDATE orders SET is_test = true WHERE provider = 'mock';--> statement-breakpoint
UPDATE payers SET is_test = true WHERE provider = 'mock';--> statement-breakpoint
UPDATE settlements s SET mock_amount = mock.won * CASE s.kind WHEN 'sale' THEN 1 ELSE -1 END
FROM (
  SELECT p.id, sum(e.amount::bigint * l.paid_won / l.amount) AS won
  FROM purchases p
  JOIN journal j ON j.hold_id = p.hold_id AND j.kind = 'hold'
  JOIN entries e ON e.journal_id = j.id AND e.account = 'held'
  JOIN lots l ON l.id = e.lot_id
  JOIN orders o ON o.grant_id = l.grant_id AND o.is_test
  GROUP BY p.id
) mock WHERE mock.id = s.purchase_id;--> statement-breakpoint
ALTER TABLE lots DISABLE TRIGGER lots_move_by_entries;--> statement-breakpoint
UPDATE lots SET source = 'mock', paid_won = 0
WHERE source = 'bought' AND grant_id IN (SELECT grant_id FROM orders WHERE is_test);--> statement-breakpoint
ALTER TABLE lots ENABLE TRIGGER lots_move_by_entries;--> statement-breakpoint

-- A transfer that was recorded is history, with every statement before it. All later rows lose their mock won.
UPDATE settlements s SET
  original_amount = original_amount - mock_amount,
  author_revenue = (original_amount - mock_amount) * share_percent / 100,
  platform_fee = (original_amount - mock_amount) - (original_amount - mock_amount) * share_percent / 100,
  mock_amount = 0
WHERE mock_amount <> 0 AND NOT EXISTS (
  SELECT FROM settlements sale JOIN statements t ON t.author_id = sale.author_id AND t.month >= sale.month
  WHERE sale.purchase_id = s.purchase_id AND t.state = 'paid'
);--> statement-breakpoint
DO $$
DECLARE
  unpaid record;
  carried bigint;
  payable bigint;
BEGIN
  FOR unpaid IN
    SELECT t.id, t.author_id, t.month, sum(s.original_amount) AS won, sum(s.platform_fee) AS fee, sum(s.author_revenue) AS revenue
    FROM statements t JOIN settlements s USING (author_id, month)
    WHERE NOT EXISTS (SELECT FROM statements later WHERE later.author_id = t.author_id AND later.month >= t.month AND later.state = 'paid')
    GROUP BY t.id ORDER BY t.month
  LOOP
    carried := coalesce((
      SELECT least(author_revenue + carried_in, 0) FROM statements
      WHERE author_id = unpaid.author_id AND month < unpaid.month ORDER BY month DESC LIMIT 1
    ), 0);
    payable := greatest(unpaid.revenue + carried, 0);
    UPDATE statements SET
      original_amount = unpaid.won, platform_fee = unpaid.fee, author_revenue = unpaid.revenue, carried_in = carried,
      income_tax = payable * 3 / 1000 * 10, local_tax = payable * 3 / 10000 * 10,
      net_amount = payable - payable * 3 / 1000 * 10 - payable * 3 / 10000 * 10,
      state = CASE WHEN payable > 0 THEN 'due' ELSE 'carried' END,
      payee = CASE WHEN payable > 0 THEN payee END
    WHERE id = unpaid.id;
  END LOOP;
END $$;--> statement-breakpoint

-- Nothing real was spent before the first real payment. A later day that may hold mock spending is counted again.
UPDATE daily_figures SET figures = jsonb_path_query_array(figures, '$[*] ? (@.metric != "spentWon")')
WHERE NOT EXISTS (SELECT FROM orders WHERE provider <> 'mock' AND paid_at::date <= day + 1);--> statement-breakpoint
DELETE FROM daily_figures WHERE figures @> '[{"metric": "spentWon"}]' AND day IN (
  SELECT j.created_at::date + nearby FROM lots l
  JOIN entries e ON e.lot_id = l.id AND e.account = 'spent'
  JOIN journal j ON j.id = e.journal_id, generate_series(-1, 1) nearby
  WHERE l.source = 'mock'
);--> statement-breakpoint

INSERT INTO waivers (author_id, won)
SELECT s.author_id, greatest(sum(s.author_revenue), 0)
FROM settlements s JOIN users u ON u.id = s.author_id AND u.status = 'deleted'
WHERE s.status IN ('pending', 'confirmed', 'settled') AND NOT EXISTS (SELECT FROM payout_accounts WHERE user_id = u.id)
GROUP BY s.author_id
HAVING bool_or(s.month IS NULL AND s.author_revenue > 0)
  OR EXISTS (SELECT FROM statements WHERE author_id = s.author_id AND state = 'due');--> statement-breakpoint

-- A buyer who has had an admin's grant since the dispute may have been given the goods back by hand.
UPDATE orders o SET disputed = true
WHERE state = 'refunded'
  AND (flag = 'dispute' OR id::text IN (SELECT target FROM admin_log WHERE action = 'order.clear-flag' AND detail->>'flag' = 'dispute'))
  AND NOT EXISTS (SELECT FROM journal WHERE user_id = o.user_id AND kind = 'grant' AND reason = 'admin' AND created_at >= o.refunded_at);--> statement-breakpoint

-- A failed regeneration that hides a good reply is left for upkeep to end again, which brings that reply back.
UPDATE messages failed SET status = 'pending', replaces_variant = good.variant
FROM (
  SELECT conversation_id, seq, max(variant) AS variant FROM messages
  WHERE NOT shown AND status = 'done' AND kind <> 'withheld' GROUP BY conversation_id, seq
) good
WHERE failed.conversation_id = good.conversation_id AND failed.seq = good.seq AND failed.shown AND failed.status <> 'done';--> statement-breakpoint

UPDATE novels n SET
  (like_count, rating_count, rating_sum) = (
    SELECT coalesce(sum(like_count), 0), coalesce(sum(rating_count), 0), coalesce(sum(rating_sum), 0)
    FROM episodes WHERE novel_id = n.id AND deleted_at IS NULL
  ),
  comment_count = comment_count - (SELECT sum(comment_count) FROM episodes WHERE novel_id = n.id AND deleted_at IS NOT NULL)
WHERE id IN (SELECT novel_id FROM episodes WHERE deleted_at IS NOT NULL);
