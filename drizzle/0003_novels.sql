CREATE TABLE "episode_images" (
	"episode_id" uuid NOT NULL,
	"hash" text NOT NULL,
	CONSTRAINT "episode_images_episode_id_hash_pk" PRIMARY KEY("episode_id","hash")
);
--> statement-breakpoint
CREATE TABLE "episode_texts" (
	"episode_id" uuid PRIMARY KEY NOT NULL,
	"document" jsonb NOT NULL,
	"author_note" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "episodes" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"novel_id" uuid NOT NULL,
	"status" text DEFAULT 'draft' NOT NULL,
	"number" integer NOT NULL,
	"title" text NOT NULL,
	"characters_with_spaces" integer DEFAULT 0 NOT NULL,
	"characters_without_spaces" integer DEFAULT 0 NOT NULL,
	"price" integer DEFAULT 0 NOT NULL,
	"is_ai_assisted" boolean DEFAULT false NOT NULL,
	"view_count" integer DEFAULT 0 NOT NULL,
	"viewer_count" integer DEFAULT 0 NOT NULL,
	"comment_count" integer DEFAULT 0 NOT NULL,
	"like_count" integer DEFAULT 0 NOT NULL,
	"rating_sum" integer DEFAULT 0 NOT NULL,
	"rating_count" integer DEFAULT 0 NOT NULL,
	"scheduled_at" timestamp (3) with time zone,
	"published_at" timestamp (3) with time zone,
	"created_at" timestamp (3) with time zone NOT NULL,
	"updated_at" timestamp (3) with time zone NOT NULL,
	"deleted_at" timestamp (3) with time zone,
	CONSTRAINT "episodes_status" CHECK ("episodes"."status" in ('draft', 'scheduled', 'published')),
	CONSTRAINT "episodes_price" CHECK ("episodes"."price" = 0 or "episodes"."price" between 100 and 10000),
	CONSTRAINT "episodes_published" CHECK (("episodes"."status" = 'published') = ("episodes"."published_at" is not null)),
	CONSTRAINT "episodes_scheduled" CHECK (("episodes"."status" = 'scheduled') = ("episodes"."scheduled_at" is not null))
);
--> statement-breakpoint
CREATE TABLE "novels" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"author_id" uuid,
	"slug" text,
	"title" text NOT NULL,
	"description" text NOT NULL,
	"genres" text[] NOT NULL,
	"tags" text[] NOT NULL,
	"age_rating" text NOT NULL,
	"locale" text NOT NULL,
	"status" text DEFAULT 'ongoing' NOT NULL,
	"is_active" boolean DEFAULT true NOT NULL,
	"publish_days" text[] NOT NULL,
	"publish_time" text NOT NULL,
	"cover_hash" text,
	"cover_theme" text,
	"is_ai_assisted" boolean DEFAULT false NOT NULL,
	"search_terms" "tsvector" NOT NULL,
	"episode_count" integer DEFAULT 0 NOT NULL,
	"favorite_count" integer DEFAULT 0 NOT NULL,
	"view_count" integer DEFAULT 0 NOT NULL,
	"viewer_count" integer DEFAULT 0 NOT NULL,
	"comment_count" integer DEFAULT 0 NOT NULL,
	"like_count" integer DEFAULT 0 NOT NULL,
	"rating_sum" integer DEFAULT 0 NOT NULL,
	"rating_count" integer DEFAULT 0 NOT NULL,
	"first_published_at" timestamp (3) with time zone,
	"last_published_at" timestamp (3) with time zone,
	"created_at" timestamp (3) with time zone NOT NULL,
	"updated_at" timestamp (3) with time zone NOT NULL,
	"deleted_at" timestamp (3) with time zone,
	CONSTRAINT "novels_slug_unique" UNIQUE("slug"),
	CONSTRAINT "novels_age_rating" CHECK ("novels"."age_rating" in ('all', 'teen', 'adult')),
	CONSTRAINT "novels_status" CHECK ("novels"."status" in ('ongoing', 'hiatus', 'completed'))
);
--> statement-breakpoint
ALTER TABLE "episode_images" ADD CONSTRAINT "episode_images_episode_id_episodes_id_fk" FOREIGN KEY ("episode_id") REFERENCES "public"."episodes"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "episode_texts" ADD CONSTRAINT "episode_texts_episode_id_episodes_id_fk" FOREIGN KEY ("episode_id") REFERENCES "public"."episodes"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "episodes" ADD CONSTRAINT "episodes_novel_id_novels_id_fk" FOREIGN KEY ("novel_id") REFERENCES "public"."novels"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "novels" ADD CONSTRAINT "novels_author_id_users_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "episode_images_hash" ON "episode_images" USING btree ("hash");--> statement-breakpoint
CREATE INDEX "episodes_order" ON "episodes" USING btree ("novel_id","status","number");--> statement-breakpoint
CREATE INDEX "episodes_due" ON "episodes" USING btree ("scheduled_at") WHERE "episodes"."status" = 'scheduled';--> statement-breakpoint
CREATE INDEX "novels_newest" ON "novels" USING btree ("first_published_at","id") WHERE "novels"."is_active" and "novels"."deleted_at" is null and "novels"."episode_count" > 0;--> statement-breakpoint
CREATE INDEX "novels_updated" ON "novels" USING btree ("last_published_at","id") WHERE "novels"."is_active" and "novels"."deleted_at" is null and "novels"."episode_count" > 0;--> statement-breakpoint
CREATE INDEX "novels_ranking" ON "novels" USING btree ("view_count","id") WHERE "novels"."is_active" and "novels"."deleted_at" is null and "novels"."episode_count" > 0;--> statement-breakpoint
CREATE INDEX "novels_genres" ON "novels" USING gin ("genres") WHERE "novels"."is_active" and "novels"."deleted_at" is null and "novels"."episode_count" > 0;--> statement-breakpoint
CREATE INDEX "novels_weekdays" ON "novels" USING gin ("publish_days") WHERE "novels"."is_active" and "novels"."deleted_at" is null and "novels"."episode_count" > 0;--> statement-breakpoint
CREATE INDEX "novels_search" ON "novels" USING gin ("search_terms");--> statement-breakpoint
CREATE INDEX "novels_author" ON "novels" USING btree ("author_id","created_at","id");--> statement-breakpoint
CREATE INDEX "novels_cover" ON "novels" USING btree ("cover_hash");