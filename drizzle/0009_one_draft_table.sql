CREATE TABLE "drafts" (
	"holder" text NOT NULL,
	"key" text NOT NULL,
	"fields" jsonb NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"writer" jsonb,
	"saved_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "drafts_holder_key_pk" PRIMARY KEY("holder","key")
);--> statement-breakpoint
CREATE TABLE "answered_requests" (
	"key" text PRIMARY KEY NOT NULL,
	"answer" jsonb NOT NULL,
	"answered_at" timestamp (3) with time zone NOT NULL
);--> statement-breakpoint
ALTER TABLE "episode_drafts" ADD COLUMN "additions" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
INSERT INTO "drafts" ("holder", "key", "fields", "saved_at")
SELECT "holder", 'character', "values" - 'edition', "updated_at" FROM "character_drafts"
UNION ALL SELECT "author_id"::text, 'novel:' || "id", "fields", "saved_at" FROM "novel_drafts"
UNION ALL SELECT "user_id"::text, 'project', "fields", "saved_at" FROM "ai_project_drafts"
UNION ALL SELECT "author_id"::text, 'plan:' || "novel_id", "edits", "updated_at"
	FROM "ai_projects" JOIN "novels" ON "novels"."id" = "novel_id" WHERE "edits" <> '{}';--> statement-breakpoint
ALTER TABLE "ai_projects" DROP COLUMN "edits";--> statement-breakpoint
DROP TABLE "ai_project_drafts" CASCADE;--> statement-breakpoint
DROP TABLE "character_drafts" CASCADE;--> statement-breakpoint
DROP TABLE "novel_drafts" CASCADE;
