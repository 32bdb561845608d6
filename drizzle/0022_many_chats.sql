ALTER TABLE "conversations" DROP CONSTRAINT "conversations_pair";--> statement-breakpoint
ALTER TABLE "meter_changes" DROP CONSTRAINT "meter_changes_pkey";--> statement-breakpoint
ALTER TABLE "meter_changes" ALTER COLUMN "message_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "conversations" ADD COLUMN "is_main" boolean DEFAULT false NOT NULL;--> statement-breakpoint
UPDATE "conversations" SET "is_main" = true WHERE "kind" = 'character';--> statement-breakpoint
ALTER TABLE "conversations" ADD COLUMN "root_id" uuid;--> statement-breakpoint
ALTER TABLE "conversations" ADD COLUMN "opening" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "conversations" ADD COLUMN "is_pinned" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "conversations" ADD COLUMN "is_archived" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "meter_changes" ADD COLUMN "id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL;--> statement-breakpoint
CREATE UNIQUE INDEX "conversations_main" ON "conversations" USING btree ("user_id","character_id") WHERE "conversations"."is_main";--> statement-breakpoint
CREATE INDEX "conversations_with" ON "conversations" USING btree ("user_id","character_id");--> statement-breakpoint
ALTER TABLE "meter_changes" ADD CONSTRAINT "meter_changes_messageId_unique" UNIQUE("message_id");