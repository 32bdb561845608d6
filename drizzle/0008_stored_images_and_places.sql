CREATE TABLE "stored_images" (
	"hash" text PRIMARY KEY NOT NULL,
	"stored_at" timestamp (3) with time zone NOT NULL,
	"stored_for" uuid
);
--> statement-breakpoint
ALTER TABLE "reading_positions" ADD COLUMN "reached_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "erasures" DROP COLUMN "image_hashes";--> statement-breakpoint
-- A site that has run has pictures in its store, which the first sweep lists.
INSERT INTO "site_settings" ("key", "value") SELECT 'has-unlisted-images', '{"value": true}' WHERE EXISTS (SELECT FROM "characters");--> statement-breakpoint
-- Variations that were made before their original was hidden.
UPDATE "characters" SET "hidden_reason" = "original"."hidden_reason" FROM "characters" "original"
WHERE "original"."id" = "characters"."parent_id" AND "original"."hidden_reason" IS NOT NULL AND "characters"."hidden_reason" IS NULL;
