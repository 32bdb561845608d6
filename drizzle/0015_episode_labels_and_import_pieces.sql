ALTER TABLE "episodes" ADD COLUMN "label" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "episodes" ADD COLUMN "subtitle" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "settlements" ADD COLUMN "episode_label" text;--> statement-breakpoint
ALTER TABLE "manuscript_imports" ADD COLUMN "pieces" jsonb;--> statement-breakpoint
ALTER TABLE "manuscript_imports" ADD COLUMN "pictures" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "manuscript_imports" ADD COLUMN "percent" integer DEFAULT 100 NOT NULL;--> statement-breakpoint
ALTER TABLE "manuscript_imports" ADD COLUMN "failure" jsonb;--> statement-breakpoint
CREATE INDEX "episodes_unlabelled" ON "episodes" USING btree ("novel_id") WHERE "episodes"."label" = '';