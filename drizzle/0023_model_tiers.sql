CREATE TABLE "model_tiers" (
	"id" text PRIMARY KEY NOT NULL,
	"name" jsonb NOT NULL,
	"provider" text,
	"model" text,
	"rates" jsonb,
	"short" integer,
	"medium" integer NOT NULL,
	"long" integer NOT NULL,
	"step" integer NOT NULL,
	"is_active" boolean DEFAULT true NOT NULL,
	"display_order" integer NOT NULL,
	CONSTRAINT "model_tiers_provider" CHECK ("model_tiers"."provider" in ('anthropic', 'openai')),
	CONSTRAINT "model_tiers_model" CHECK (("model_tiers"."provider" is null) = ("model_tiers"."model" is null)),
	CONSTRAINT "model_tiers_prices" CHECK (least("model_tiers"."short", "model_tiers"."medium", "model_tiers"."long", "model_tiers"."step") >= 0)
);
--> statement-breakpoint
ALTER TABLE "standing_quotes" DROP CONSTRAINT "standing_quotes_user_id_entry_point_pk";--> statement-breakpoint
ALTER TABLE "standing_quotes" ADD CONSTRAINT "standing_quotes_price" PRIMARY KEY("user_id","entry_point","token");--> statement-breakpoint
ALTER TABLE "holds" ADD COLUMN "free_uses" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "conversations" ADD COLUMN "tier_id" text;--> statement-breakpoint
ALTER TABLE "messages" ADD COLUMN "prompt_weight" integer;--> statement-breakpoint
-- The other prices keep their proportion to a turn's. Where an admin has set that, nothing is added for a chat's size.
INSERT INTO model_tiers (id, name, short, medium, long, step, display_order)
SELECT tier.id, tier.name::jsonb, ceil(tier.short * amount / 30.0), ceil(tier.medium * amount / 30.0), ceil(tier.long * amount / 30.0),
  CASE WHEN amount = 30 AND currency = 'cash' AND NOT EXISTS (SELECT FROM admin_log WHERE action = 'price.update' AND target = 'chat-turn')
    THEN tier.step ELSE 0 END,
  tier.display_order
FROM prices, (VALUES
  ('basic', '{"ko": "베이직", "en": "Basic", "ja": "ベーシック", "zh-CN": "基础", "zh-TW": "基本"}', 5, 8, 12, 2, 10),
  ('premium', '{"ko": "프리미엄", "en": "Premium", "ja": "プレミアム", "zh-CN": "高级", "zh-TW": "進階"}', NULL, 60, 100, 10, 20)
) tier(id, name, short, medium, long, step, display_order)
WHERE entry_point = 'chat-turn';--> statement-breakpoint
-- They accepted one price for a group's whole turn, which is now the price of each reply.
DELETE FROM standing_quotes WHERE entry_point = 'chat-turn' AND user_id IN (SELECT user_id FROM conversations WHERE kind <> 'character');
