CREATE TABLE "identity_checks" (
	"id" text PRIMARY KEY NOT NULL,
	"user_id" uuid NOT NULL,
	"is_trial" boolean NOT NULL,
	"outcome" text,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "daily_steps" (
	"day" date PRIMARY KEY NOT NULL,
	"steps" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "new_visitors" (
	"day" date PRIMARY KEY NOT NULL,
	"count" integer NOT NULL
);
--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "identity_verified_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "identity_method" text;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "identity_hash" text;--> statement-breakpoint
ALTER TABLE "identity_checks" ADD CONSTRAINT "identity_checks_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "identity_checks_user" ON "identity_checks" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "users_trial_identity" ON "users" USING btree ("identity_method") WHERE "users"."identity_method" in ('test-channel', 'mock');--> statement-breakpoint
CREATE INDEX "model_calls_chats" ON "model_calls" USING btree ("user_id","created_at") WHERE "model_calls"."purpose" = 'chat-turn';--> statement-breakpoint
ALTER TABLE "users" ADD CONSTRAINT "users_identityHash_unique" UNIQUE("identity_hash");