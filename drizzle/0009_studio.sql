CREATE TABLE "episode_drafts" (
	"episode_id" uuid PRIMARY KEY NOT NULL,
	"title" text NOT NULL,
	"document" jsonb NOT NULL,
	"author_note" text NOT NULL,
	"characters" integer NOT NULL,
	"saved_at" timestamp (3) with time zone NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"published_version" integer,
	"writer" jsonb
);
--> statement-breakpoint
CREATE TABLE "episode_revisions" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"episode_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"title" text NOT NULL,
	"document" jsonb NOT NULL,
	"author_note" text NOT NULL,
	"characters" integer NOT NULL,
	"saved_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "manuscript_imports" (
	"id" uuid PRIMARY KEY NOT NULL,
	"novel_id" uuid NOT NULL,
	"file_name" text NOT NULL,
	"status" text DEFAULT 'preview' NOT NULL,
	"parts" jsonb NOT NULL,
	"left_out" jsonb NOT NULL,
	"imported" integer DEFAULT 0 NOT NULL,
	"updated_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "manuscript_imports_novelId_unique" UNIQUE("novel_id")
);
--> statement-breakpoint
CREATE TABLE "novel_drafts" (
	"id" uuid PRIMARY KEY NOT NULL,
	"author_id" uuid NOT NULL,
	"fields" jsonb NOT NULL,
	"saved_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "novel_images" (
	"novel_id" uuid NOT NULL,
	"hash" text NOT NULL,
	"width" integer NOT NULL,
	"height" integer NOT NULL,
	"ai_generated" boolean DEFAULT false NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "novel_images_novel_id_hash_pk" PRIMARY KEY("novel_id","hash")
);
--> statement-breakpoint
ALTER TABLE "episode_drafts" ADD CONSTRAINT "episode_drafts_episode_id_episodes_id_fk" FOREIGN KEY ("episode_id") REFERENCES "public"."episodes"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "episode_revisions" ADD CONSTRAINT "episode_revisions_episode_id_episodes_id_fk" FOREIGN KEY ("episode_id") REFERENCES "public"."episodes"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "manuscript_imports" ADD CONSTRAINT "manuscript_imports_novel_id_novels_id_fk" FOREIGN KEY ("novel_id") REFERENCES "public"."novels"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "novel_drafts" ADD CONSTRAINT "novel_drafts_author_id_users_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "novel_images" ADD CONSTRAINT "novel_images_novel_id_novels_id_fk" FOREIGN KEY ("novel_id") REFERENCES "public"."novels"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "episode_revisions_episode" ON "episode_revisions" USING btree ("episode_id","saved_at");--> statement-breakpoint
CREATE INDEX "novel_drafts_author" ON "novel_drafts" USING btree ("author_id");--> statement-breakpoint
CREATE INDEX "novel_images_hash" ON "novel_images" USING btree ("hash");