ALTER TABLE "error_reports" ALTER COLUMN "user_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "coupons" ADD COLUMN "reason" jsonb DEFAULT '{"ko":""}'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "coupons" ADD COLUMN "description" jsonb DEFAULT '{"ko":""}'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "packages" ADD COLUMN "name" jsonb DEFAULT '{"ko":""}'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "packages" ADD COLUMN "price_id" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "packages" ADD COLUMN "test_price_id" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "special_packages" ADD COLUMN "price_id" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "special_packages" ADD COLUMN "test_price_id" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "holds" ADD COLUMN "other_amount" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "prices" ADD COLUMN "other_amount" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "prices" ADD COLUMN "confirms" boolean DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE "prices" ADD COLUMN "offers_top_up" boolean DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE "prices" ADD COLUMN "message" jsonb DEFAULT '{"ko":""}'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "character_proposals" ADD COLUMN "has_new_looks" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "error_reports" ADD COLUMN "kind" text DEFAULT 'error' NOT NULL;--> statement-breakpoint
ALTER TABLE "error_reports" ADD COLUMN "email" text;--> statement-breakpoint
CREATE INDEX "error_reports_user" ON "error_reports" USING btree ("user_id");--> statement-breakpoint
ALTER TABLE "prices" ADD CONSTRAINT "prices_other_amount" CHECK ("prices"."other_amount" >= 0);--> statement-breakpoint
-- The tickets that no reward gives. On a site that already has members it is off sale, for the operator to decide.
INSERT INTO special_packages (name, description, tags, price_won, price_cents, contents, coupon_days, one_time, is_active, display_order)
VALUES (
  '{"ko": "꾸미기 이용권 묶음", "en": "Makeover tickets", "ja": "アレンジチケットセット", "zh-CN": "装扮券礼包", "zh-TW": "裝扮券禮包"}',
  '{"ko": "설정을 다시 쓰고 이미지를 그리고 다듬는 이용권이에요.", "en": "Tickets for rewriting a character, and for drawing and retouching pictures.", "ja": "設定の作り直しや、画像の生成と修正に使えるチケットです。", "zh-CN": "可用于重写设定、生成和修改图片。", "zh-TW": "可用於重寫設定、生成和修改圖片。"}',
  '{}', 4900, 349, '{"characterReroll": 3, "trpgReroll": 2, "imageCreate": 10, "imageCorrection": 5, "imageReroll": 5}', 30, false, NOT EXISTS (SELECT FROM users), 20
);
