CREATE TABLE "toss_payments" (
	"id" text PRIMARY KEY NOT NULL,
	"payment" jsonb NOT NULL
);
--> statement-breakpoint
ALTER TABLE "plans" ADD COLUMN "reprices_subscribers" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "subscriptions" ADD COLUMN "price_change" jsonb;