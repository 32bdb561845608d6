CREATE TABLE "erasures" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"image_hashes" text[] NOT NULL,
	"deleted_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "ai_project_drafts" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"id" uuid NOT NULL,
	"fields" jsonb NOT NULL,
	"saved_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "ai_projects" (
	"novel_id" uuid PRIMARY KEY NOT NULL,
	"goal" text NOT NULL,
	"target_age" text NOT NULL,
	"length" text NOT NULL,
	"world" jsonb NOT NULL,
	"setup_step" text,
	"edits" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"world_request" text DEFAULT '' NOT NULL,
	"has_paid_world" boolean DEFAULT false NOT NULL,
	"has_paid_relationships" boolean DEFAULT false NOT NULL,
	"proposed_world" jsonb,
	"proposed_relationships" jsonb,
	CONSTRAINT "ai_projects_target_age" CHECK ("ai_projects"."target_age" in ('teen', 'twenties', 'thirties', 'all')),
	CONSTRAINT "ai_projects_length" CHECK ("ai_projects"."length" in ('short', 'medium', 'long', 'series'))
);
--> statement-breakpoint
CREATE TABLE "ai_episodes" (
	"id" uuid PRIMARY KEY NOT NULL,
	"prompt" text NOT NULL,
	"title" text DEFAULT '' NOT NULL,
	"text" text DEFAULT '' NOT NULL,
	"draft_version" integer
);
--> statement-breakpoint
CREATE TABLE "enhancements" (
	"id" uuid PRIMARY KEY NOT NULL,
	"text" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "illustrations" (
	"id" uuid PRIMARY KEY NOT NULL,
	"novel_id" uuid NOT NULL,
	"use" text NOT NULL,
	"hash" text NOT NULL,
	"width" integer NOT NULL,
	"height" integer NOT NULL,
	"names" text[] NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "daily_figures" (
	"day" date PRIMARY KEY NOT NULL,
	"figures" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "bible_entries" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"episode_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"kind" text NOT NULL,
	"name" text NOT NULL,
	"text" text NOT NULL,
	"quote" text DEFAULT '' NOT NULL,
	"resolves" boolean DEFAULT false NOT NULL,
	"by_author" boolean DEFAULT false NOT NULL,
	"model_name" text,
	"is_secret" boolean DEFAULT false NOT NULL,
	"removed_at" timestamp (3) with time zone,
	CONSTRAINT "bible_entries_kind" CHECK ("bible_entries"."kind" in ('summary', 'character', 'place', 'thread'))
);
--> statement-breakpoint
CREATE TABLE "bible_episodes" (
	"episode_id" uuid PRIMARY KEY NOT NULL,
	"novel_id" uuid NOT NULL,
	"slot" integer NOT NULL,
	"version" integer NOT NULL,
	"digest" text NOT NULL,
	"read_digest" text,
	CONSTRAINT "bible_episodes_slot" UNIQUE("novel_id","slot")
);
--> statement-breakpoint
CREATE TABLE "bible_passages" (
	"id" uuid PRIMARY KEY NOT NULL,
	"episode_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"text" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "continuity_checks" (
	"episode_id" uuid PRIMARY KEY NOT NULL,
	"version" integer NOT NULL,
	"findings" jsonb NOT NULL,
	"checked_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "cast_members" (
	"novel_id" uuid NOT NULL,
	"character_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"persona" jsonb,
	"persona_portrait_hash" text,
	"is_open" boolean DEFAULT false NOT NULL,
	CONSTRAINT "cast_members_novel_id_character_id_pk" PRIMARY KEY("novel_id","character_id"),
	CONSTRAINT "cast_members_open" CHECK ("cast_members"."persona" is not null or not "cast_members"."is_open")
);
--> statement-breakpoint
CREATE TABLE "cast_relationships" (
	"novel_id" uuid NOT NULL,
	"from_id" uuid NOT NULL,
	"to_id" uuid NOT NULL,
	"label" text NOT NULL,
	"description" text NOT NULL,
	"is_mutual" boolean NOT NULL,
	CONSTRAINT "cast_relationships_novel_id_from_id_to_id_pk" PRIMARY KEY("novel_id","from_id","to_id"),
	CONSTRAINT "cast_relationships_pair" CHECK ("cast_relationships"."from_id" <> "cast_relationships"."to_id")
);
--> statement-breakpoint
CREATE TABLE "content_reports" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"reporter_id" uuid,
	"kind" text NOT NULL,
	"content_id" uuid NOT NULL,
	"reason" text NOT NULL,
	"detail" text NOT NULL,
	"answer" text,
	"answered_at" timestamp (3) with time zone,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "content_reports_kind" CHECK ("content_reports"."kind" in ('character', 'novel', 'episode', 'comment'))
);
--> statement-breakpoint
CREATE TABLE "closed_months" (
	"month" text PRIMARY KEY NOT NULL,
	"closed_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "payout_accounts" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"sealed" text NOT NULL,
	"updated_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "statements" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"month" text NOT NULL,
	"author_id" uuid NOT NULL,
	"row_count" integer NOT NULL,
	"original_amount" bigint NOT NULL,
	"platform_fee" bigint NOT NULL,
	"author_revenue" bigint NOT NULL,
	"carried_in" bigint NOT NULL,
	"income_tax" bigint NOT NULL,
	"local_tax" bigint NOT NULL,
	"net_amount" bigint NOT NULL,
	"state" text NOT NULL,
	"payee" text,
	"transfer_reference" text,
	"paid_at" timestamp (3) with time zone,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "statements_author" UNIQUE("author_id","month"),
	CONSTRAINT "statements_state" CHECK ("statements"."state" in ('due', 'paid', 'carried')),
	CONSTRAINT "statements_paid" CHECK (("statements"."state" = 'paid') = ("statements"."paid_at" is not null))
);
--> statement-breakpoint
DROP INDEX "analytics_events_name";--> statement-breakpoint
DROP INDEX "novels_newest";--> statement-breakpoint
DROP INDEX "novels_updated";--> statement-breakpoint
DROP INDEX "novels_ranking";--> statement-breakpoint
DROP INDEX "novels_genres";--> statement-breakpoint
DROP INDEX "novels_weekdays";--> statement-breakpoint
DROP INDEX "novel_favorites_novel";--> statement-breakpoint
ALTER TABLE "characters" ADD COLUMN "is_temporary" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "characters" ADD COLUMN "hidden_reason" text;--> statement-breakpoint
ALTER TABLE "conversations" ADD COLUMN "novel_id" uuid;--> statement-breakpoint
ALTER TABLE "conversations" ADD COLUMN "episode_id" uuid;--> statement-breakpoint
ALTER TABLE "group_members" ADD COLUMN "alias" text;--> statement-breakpoint
ALTER TABLE "comments" ADD COLUMN "hidden_reason" text;--> statement-breakpoint
ALTER TABLE "episodes" ADD COLUMN "hidden_reason" text;--> statement-breakpoint
ALTER TABLE "novels" ADD COLUMN "hidden_reason" text;--> statement-breakpoint
ALTER TABLE "novels" ADD COLUMN "is_cover_ai" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "settlements" ADD COLUMN "month" text;--> statement-breakpoint
ALTER TABLE "episode_drafts" ADD COLUMN "is_ai_assisted" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "erasures" ADD CONSTRAINT "erasures_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ai_project_drafts" ADD CONSTRAINT "ai_project_drafts_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ai_projects" ADD CONSTRAINT "ai_projects_novel_id_novels_id_fk" FOREIGN KEY ("novel_id") REFERENCES "public"."novels"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ai_episodes" ADD CONSTRAINT "ai_episodes_id_generations_id_fk" FOREIGN KEY ("id") REFERENCES "public"."generations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "enhancements" ADD CONSTRAINT "enhancements_id_generations_id_fk" FOREIGN KEY ("id") REFERENCES "public"."generations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "illustrations" ADD CONSTRAINT "illustrations_id_generations_id_fk" FOREIGN KEY ("id") REFERENCES "public"."generations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "illustrations" ADD CONSTRAINT "illustrations_novel_id_novels_id_fk" FOREIGN KEY ("novel_id") REFERENCES "public"."novels"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bible_entries" ADD CONSTRAINT "bible_entries_episode_id_bible_episodes_episode_id_fk" FOREIGN KEY ("episode_id") REFERENCES "public"."bible_episodes"("episode_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bible_episodes" ADD CONSTRAINT "bible_episodes_episode_id_episodes_id_fk" FOREIGN KEY ("episode_id") REFERENCES "public"."episodes"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bible_episodes" ADD CONSTRAINT "bible_episodes_novel_id_novels_id_fk" FOREIGN KEY ("novel_id") REFERENCES "public"."novels"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bible_passages" ADD CONSTRAINT "bible_passages_episode_id_bible_episodes_episode_id_fk" FOREIGN KEY ("episode_id") REFERENCES "public"."bible_episodes"("episode_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "continuity_checks" ADD CONSTRAINT "continuity_checks_episode_id_episodes_id_fk" FOREIGN KEY ("episode_id") REFERENCES "public"."episodes"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cast_members" ADD CONSTRAINT "cast_members_novel_id_novels_id_fk" FOREIGN KEY ("novel_id") REFERENCES "public"."novels"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cast_members" ADD CONSTRAINT "cast_members_character_id_characters_id_fk" FOREIGN KEY ("character_id") REFERENCES "public"."characters"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cast_relationships" ADD CONSTRAINT "cast_relationships_from" FOREIGN KEY ("novel_id","from_id") REFERENCES "public"."cast_members"("novel_id","character_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cast_relationships" ADD CONSTRAINT "cast_relationships_to" FOREIGN KEY ("novel_id","to_id") REFERENCES "public"."cast_members"("novel_id","character_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "content_reports" ADD CONSTRAINT "content_reports_reporter_id_users_id_fk" FOREIGN KEY ("reporter_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payout_accounts" ADD CONSTRAINT "payout_accounts_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "statements" ADD CONSTRAINT "statements_month_closed_months_month_fk" FOREIGN KEY ("month") REFERENCES "public"."closed_months"("month") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "statements" ADD CONSTRAINT "statements_author_id_users_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "illustrations_novel" ON "illustrations" USING btree ("novel_id","use","created_at","id");--> statement-breakpoint
CREATE INDEX "bible_entries_episode" ON "bible_entries" USING btree ("episode_id","kind");--> statement-breakpoint
CREATE INDEX "bible_passages_episode" ON "bible_passages" USING btree ("episode_id");--> statement-breakpoint
CREATE INDEX "cast_members_character" ON "cast_members" USING btree ("character_id");--> statement-breakpoint
CREATE INDEX "cast_members_portrait" ON "cast_members" USING btree ("persona_portrait_hash");--> statement-breakpoint
CREATE UNIQUE INDEX "content_reports_open" ON "content_reports" USING btree ("content_id","reporter_id") WHERE "content_reports"."answered_at" is null;--> statement-breakpoint
CREATE INDEX "content_reports_content" ON "content_reports" USING btree ("content_id");--> statement-breakpoint
CREATE INDEX "content_reports_time" ON "content_reports" USING btree ("created_at","id");--> statement-breakpoint
CREATE INDEX "statements_month" ON "statements" USING btree ("month","created_at","id");--> statement-breakpoint
ALTER TABLE "conversations" ADD CONSTRAINT "conversations_novel_id_novels_id_fk" FOREIGN KEY ("novel_id") REFERENCES "public"."novels"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "conversations" ADD CONSTRAINT "conversations_episode_id_episodes_id_fk" FOREIGN KEY ("episode_id") REFERENCES "public"."episodes"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "users_letters" ON "users" USING gin (string_to_array("display_name_key" || lower("username"), null));--> statement-breakpoint
CREATE INDEX "analytics_events_time" ON "analytics_events" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "characters_source" ON "characters" USING btree (("source_novel" ->> 'id')) WHERE "characters"."source_novel" is not null;--> statement-breakpoint
CREATE INDEX "episode_views_day" ON "episode_views" USING btree ("episode_id","day");--> statement-breakpoint
CREATE INDEX "novel_favorites_newest" ON "novel_favorites" USING btree ("novel_id","created_at");--> statement-breakpoint
CREATE INDEX "settlements_newest" ON "settlements" USING btree ("created_at","id");--> statement-breakpoint
CREATE INDEX "settlements_month" ON "settlements" USING btree ("month","author_id");--> statement-breakpoint
CREATE INDEX "orders_paid" ON "orders" USING btree ("paid_at");--> statement-breakpoint
CREATE INDEX "journal_spends" ON "journal" USING btree ("created_at") WHERE "journal"."kind" in ('capture', 'refund');--> statement-breakpoint
CREATE INDEX "novels_newest" ON "novels" USING btree ("first_published_at","id") WHERE "novels"."is_active" and "novels"."deleted_at" is null and "novels"."hidden_reason" is null and "novels"."episode_count" > 0;--> statement-breakpoint
CREATE INDEX "novels_updated" ON "novels" USING btree ("last_published_at","id") WHERE "novels"."is_active" and "novels"."deleted_at" is null and "novels"."hidden_reason" is null and "novels"."episode_count" > 0;--> statement-breakpoint
CREATE INDEX "novels_ranking" ON "novels" USING btree ("view_count","id") WHERE "novels"."is_active" and "novels"."deleted_at" is null and "novels"."hidden_reason" is null and "novels"."episode_count" > 0;--> statement-breakpoint
CREATE INDEX "novels_genres" ON "novels" USING gin ("genres") WHERE "novels"."is_active" and "novels"."deleted_at" is null and "novels"."hidden_reason" is null and "novels"."episode_count" > 0;--> statement-breakpoint
CREATE INDEX "novels_weekdays" ON "novels" USING gin ("publish_days") WHERE "novels"."is_active" and "novels"."deleted_at" is null and "novels"."hidden_reason" is null and "novels"."episode_count" > 0;--> statement-breakpoint
CREATE INDEX "novel_favorites_novel" ON "novel_favorites" USING btree ("novel_id","user_id");--> statement-breakpoint
ALTER TABLE "characters" ADD CONSTRAINT "characters_temporary" CHECK (not ("characters"."is_temporary" and ("characters"."is_public" or "characters"."is_active" or "characters"."is_favourite")));--> statement-breakpoint
ALTER TABLE "conversations" ADD CONSTRAINT "conversations_story" CHECK (("conversations"."kind" = 'novel') = ("conversations"."novel_id" is not null and "conversations"."episode_id" is not null));--> statement-breakpoint
ALTER TABLE "settlements" ADD CONSTRAINT "settlements_closed" CHECK (("settlements"."month" is not null) = ("settlements"."status" in ('settled', 'paid')));