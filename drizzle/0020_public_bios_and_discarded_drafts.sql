ALTER TABLE "users" ADD COLUMN "is_bio_public" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "episode_drafts" ADD COLUMN "is_discarded" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "error_reports" ADD COLUMN "locale" text;