CREATE TABLE "ai_projects" (
	"novel_id" uuid PRIMARY KEY NOT NULL,
	"goal" text NOT NULL,
	"target_age" text NOT NULL,
	"length" text NOT NULL,
	"world" jsonb NOT NULL,
	"setup_step" text,
	"world_request" text DEFAULT '' NOT NULL,
	"proposed_world" jsonb,
	"proposed_relationships" jsonb,
	CONSTRAINT "ai_projects_target_age" CHECK ("ai_projects"."target_age" in ('teen', 'twenties', 'thirties', 'all')),
	CONSTRAINT "ai_projects_length" CHECK ("ai_projects"."length" in ('short', 'medium', 'long', 'series'))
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
ALTER TABLE "characters" ADD COLUMN "is_temporary" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "ai_projects" ADD CONSTRAINT "ai_projects_novel_id_novels_id_fk" FOREIGN KEY ("novel_id") REFERENCES "public"."novels"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bible_entries" ADD CONSTRAINT "bible_entries_episode_id_bible_episodes_episode_id_fk" FOREIGN KEY ("episode_id") REFERENCES "public"."bible_episodes"("episode_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bible_episodes" ADD CONSTRAINT "bible_episodes_episode_id_episodes_id_fk" FOREIGN KEY ("episode_id") REFERENCES "public"."episodes"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bible_episodes" ADD CONSTRAINT "bible_episodes_novel_id_novels_id_fk" FOREIGN KEY ("novel_id") REFERENCES "public"."novels"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bible_passages" ADD CONSTRAINT "bible_passages_episode_id_bible_episodes_episode_id_fk" FOREIGN KEY ("episode_id") REFERENCES "public"."bible_episodes"("episode_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cast_members" ADD CONSTRAINT "cast_members_novel_id_novels_id_fk" FOREIGN KEY ("novel_id") REFERENCES "public"."novels"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cast_members" ADD CONSTRAINT "cast_members_character_id_characters_id_fk" FOREIGN KEY ("character_id") REFERENCES "public"."characters"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cast_relationships" ADD CONSTRAINT "cast_relationships_from" FOREIGN KEY ("novel_id","from_id") REFERENCES "public"."cast_members"("novel_id","character_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cast_relationships" ADD CONSTRAINT "cast_relationships_to" FOREIGN KEY ("novel_id","to_id") REFERENCES "public"."cast_members"("novel_id","character_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "bible_entries_episode" ON "bible_entries" USING btree ("episode_id","kind");--> statement-breakpoint
CREATE INDEX "bible_passages_episode" ON "bible_passages" USING btree ("episode_id");--> statement-breakpoint
CREATE INDEX "cast_members_character" ON "cast_members" USING btree ("character_id");--> statement-breakpoint
CREATE INDEX "cast_members_portrait" ON "cast_members" USING btree ("persona_portrait_hash");--> statement-breakpoint
ALTER TABLE "characters" ADD CONSTRAINT "characters_temporary" CHECK (not ("characters"."is_temporary" and ("characters"."is_public" or "characters"."is_active" or "characters"."is_favourite")));