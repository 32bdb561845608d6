ALTER TABLE "characters" ADD COLUMN "introduction" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "characters" ADD COLUMN "secret" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "characters" ADD COLUMN "hidden_sections" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "characters" ADD COLUMN "is_exportable" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "characters" ADD COLUMN "tags" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "characters" ADD COLUMN "is_shared_by_link" boolean DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX "characters_tags" ON "characters" USING gin ("tags");--> statement-breakpoint
ALTER TABLE "characters" ADD CONSTRAINT "characters_shared" CHECK (not ("characters"."is_shared_by_link" and ("characters"."is_public" or "characters"."is_temporary" or "characters"."deleted_at" is not null)));--> statement-breakpoint
UPDATE "characters" SET "tags" = sample.tags::text[] FROM (VALUES
  ('pyo-geonu', '{sliceOfLife,sports}'),
  ('min-sodam', '{romance,healing}'),
  ('jin-muyeong', '{mystery,drama}'),
  ('cha-eunseol', '{sliceOfLife,comedy,neighbours}'),
  ('ma-jaeyun', '{sliceOfLife,healing}'),
  ('on-bomi', '{sliceOfLife,healing,comedy}'),
  ('yu-sion', '{healing,drama}'),
  ('gu-nabi', '{comedy,mystery}'),
  ('baek-serin', '{drama,rivals}'),
  ('seo-igyeom', '{healing,sliceOfLife}'),
  ('do-haeju', '{drama,workplace}'),
  ('kang-duri', '{comedy,action}')
) sample (slug, tags) WHERE "characters"."slug" = sample.slug;
