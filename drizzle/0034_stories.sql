ALTER TABLE "characters" ADD COLUMN "story" jsonb;--> statement-breakpoint
ALTER TABLE "messages" ADD COLUMN "status_step" jsonb;