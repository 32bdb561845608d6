CREATE TABLE "coupons" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"name" jsonb NOT NULL,
	"kind" text NOT NULL,
	"value" integer NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "mock_payments" (
	"id" text PRIMARY KEY NOT NULL,
	"payment" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "orders" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"user_id" uuid NOT NULL,
	"request_id" uuid NOT NULL,
	"request" text NOT NULL,
	"kind" text NOT NULL,
	"product" jsonb NOT NULL,
	"automatic" boolean DEFAULT false NOT NULL,
	"user_coupon_id" uuid,
	"currency" text NOT NULL,
	"list_amount" integer NOT NULL,
	"discount" integer NOT NULL,
	"waived" integer NOT NULL,
	"amount" integer NOT NULL,
	"state" text DEFAULT 'pending' NOT NULL,
	"provider" text NOT NULL,
	"customer_id" text,
	"payment_id" text,
	"decline" text,
	"paid_with" text,
	"invoice_number" text,
	"serial" bigint GENERATED ALWAYS AS IDENTITY (sequence name "orders_serial_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"grant_id" bigint,
	"period_start" timestamp (3) with time zone,
	"period_end" timestamp (3) with time zone,
	"refund_cause" text,
	"refunded_amount" integer DEFAULT 0 NOT NULL,
	"shortfall" jsonb,
	"flag" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	"paid_at" timestamp (3) with time zone,
	"refunded_at" timestamp (3) with time zone,
	CONSTRAINT "orders_paymentId_unique" UNIQUE("payment_id"),
	CONSTRAINT "orders_invoiceNumber_unique" UNIQUE("invoice_number"),
	CONSTRAINT "orders_grantId_unique" UNIQUE("grant_id"),
	CONSTRAINT "orders_request" UNIQUE("user_id","request_id"),
	CONSTRAINT "orders_state" CHECK ("orders"."state" in ('pending', 'paid', 'cancelled', 'refunding', 'refunded')),
	CONSTRAINT "orders_amount" CHECK ("orders"."amount" >= 0 and "orders"."amount" = "orders"."list_amount" - "orders"."discount" - "orders"."waived")
);
--> statement-breakpoint
CREATE TABLE "packages" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"asset" text NOT NULL,
	"base_amount" integer NOT NULL,
	"bonus_amount" integer NOT NULL,
	"cash_bonus_amount" integer NOT NULL,
	"bonus_hours" integer NOT NULL,
	"price_won" integer NOT NULL,
	"price_cents" integer NOT NULL,
	"popular" boolean NOT NULL,
	"best" boolean NOT NULL,
	"is_active" boolean NOT NULL,
	"display_order" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "payers" (
	"user_id" uuid NOT NULL,
	"provider" text NOT NULL,
	"customer_id" text NOT NULL,
	"card" jsonb,
	CONSTRAINT "payers_user_id_provider_pk" PRIMARY KEY("user_id","provider")
);
--> statement-breakpoint
CREATE TABLE "payment_events" (
	"id" text PRIMARY KEY NOT NULL,
	"received_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "special_packages" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"name" jsonb NOT NULL,
	"description" jsonb NOT NULL,
	"tags" text[] NOT NULL,
	"price_won" integer NOT NULL,
	"price_cents" integer NOT NULL,
	"contents" jsonb NOT NULL,
	"coupon_id" uuid,
	"coupon_days" integer NOT NULL,
	"stock" integer,
	"sold_count" integer DEFAULT 0 NOT NULL,
	"one_time" boolean NOT NULL,
	"starts_at" timestamp (3) with time zone,
	"ends_at" timestamp (3) with time zone,
	"is_active" boolean NOT NULL,
	"display_order" integer NOT NULL,
	CONSTRAINT "special_packages_stock" CHECK ("special_packages"."sold_count" between 0 and coalesce("special_packages"."stock", "special_packages"."sold_count"))
);
--> statement-breakpoint
CREATE TABLE "user_coupons" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"user_id" uuid NOT NULL,
	"coupon_id" uuid NOT NULL,
	"source_id" uuid NOT NULL,
	"expires_on" date NOT NULL,
	"state" text DEFAULT 'available' NOT NULL,
	"order_id" uuid,
	CONSTRAINT "user_coupons_source" UNIQUE("user_id","source_id"),
	CONSTRAINT "user_coupons_state" CHECK ("user_coupons"."state" in ('available', 'held', 'used', 'revoked'))
);
--> statement-breakpoint
CREATE TABLE "subscriptions" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"tier" text NOT NULL,
	"monthly_won" integer NOT NULL,
	"state" text NOT NULL,
	"cancel_at_period_end" boolean NOT NULL,
	"anchor" timestamp (3) with time zone NOT NULL,
	"period_start" timestamp (3) with time zone NOT NULL,
	"period_end" timestamp (3) with time zone NOT NULL,
	"due_at" timestamp (3) with time zone NOT NULL,
	"failures" integer NOT NULL,
	"decline" text,
	CONSTRAINT "subscriptions_state" CHECK ("subscriptions"."state" in ('active', 'pastDue', 'suspended', 'expired'))
);
--> statement-breakpoint
ALTER TABLE "entries" DROP CONSTRAINT "entries_account";--> statement-breakpoint
ALTER TABLE "journal" DROP CONSTRAINT "journal_kind";--> statement-breakpoint
ALTER TABLE "orders" ADD CONSTRAINT "orders_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "orders" ADD CONSTRAINT "orders_user_coupon_id_user_coupons_id_fk" FOREIGN KEY ("user_coupon_id") REFERENCES "public"."user_coupons"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "orders" ADD CONSTRAINT "orders_grant_id_journal_id_fk" FOREIGN KEY ("grant_id") REFERENCES "public"."journal"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payers" ADD CONSTRAINT "payers_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "special_packages" ADD CONSTRAINT "special_packages_coupon_id_coupons_id_fk" FOREIGN KEY ("coupon_id") REFERENCES "public"."coupons"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "user_coupons" ADD CONSTRAINT "user_coupons_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "user_coupons" ADD CONSTRAINT "user_coupons_coupon_id_coupons_id_fk" FOREIGN KEY ("coupon_id") REFERENCES "public"."coupons"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "user_coupons" ADD CONSTRAINT "user_coupons_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "subscriptions" ADD CONSTRAINT "subscriptions_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "subscriptions" ADD CONSTRAINT "subscriptions_tier_plans_tier_fk" FOREIGN KEY ("tier") REFERENCES "public"."plans"("tier") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "orders_user" ON "orders" USING btree ("user_id","created_at","id");--> statement-breakpoint
CREATE INDEX "orders_time" ON "orders" USING btree ("created_at","id");--> statement-breakpoint
CREATE INDEX "orders_unsettled" ON "orders" USING btree ("state") WHERE "orders"."state" in ('pending', 'refunding');--> statement-breakpoint
CREATE INDEX "orders_flagged" ON "orders" USING btree ("flag") WHERE "orders"."flag" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "orders_one_plan_checkout" ON "orders" USING btree ("user_id") WHERE "orders"."state" = 'pending' and "orders"."kind" in ('subscribe', 'upgrade', 'renewal');--> statement-breakpoint
CREATE INDEX "subscriptions_due" ON "subscriptions" USING btree ("due_at") WHERE "subscriptions"."state" in ('active', 'pastDue');--> statement-breakpoint
ALTER TABLE "entries" ADD CONSTRAINT "entries_account" CHECK ("entries"."account" in ('available', 'held', 'issued', 'spent', 'expired', 'revoked'));--> statement-breakpoint
ALTER TABLE "journal" ADD CONSTRAINT "journal_kind" CHECK ("journal"."kind" in ('grant', 'hold', 'capture', 'release', 'refund', 'expire', 'revoke'));