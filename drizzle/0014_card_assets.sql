ALTER TABLE "characters" ADD COLUMN "assets_hash" text;--> statement-breakpoint
ALTER TABLE "staged_cards" ADD COLUMN "assets_hash" text;--> statement-breakpoint
ALTER TABLE "staged_cards" ADD COLUMN "unused" jsonb DEFAULT '[]'::jsonb NOT NULL;